import { finish, type Job } from '../job';
import { checkSeed, checkWhole } from '../math/check';
import { deriveSeed } from '../math/random';
import { BatchTally, type Batch } from './batch-tally';
import { Conversation } from './conversation';
import { loadSociety, Network } from './network';
import { checkPopulation, societyDrawer, type Population } from './population';
import { settleInquirers } from './settle';
import { checkSociety, type Society } from './society';

/** Random societies, or many runs of one society. Trial t runs with the seed `deriveSeed(seed, t)`. */
export type BatchInput = (Population | Society) & { trials: number; seed: number };

export const MAX_TRIALS = 10_000_000;
const FIRST_CHUNK_LINK_STEPS = 10_000;
const LARGEST_CHUNK_LINK_STEPS = 300_000;

function prepare(input: BatchInput): { network: Network; fill(seed: number): void } {
  if ('inquirers' in input) {
    checkSociety(input);
    const network = new Network(input.inquirers.length, input.inquirers.length + input.links.length, input.steps);
    return { network, fill: () => loadSociety(network, input) };
  }
  checkPopulation(input);
  const largest = input.size[1];
  const expectedLinks = largest * (largest - 1) * input.linkChance;
  // Room for a count of links with a chance under 1e-20 (Bernstein's inequality).
  const sources = Math.min(largest ** 2, Math.ceil(largest + expectedLinks + 10 * Math.sqrt(expectedLinks) + 40));
  const network = new Network(largest, sources, input.steps);
  const draw = societyDrawer(input);
  return {
    network,
    fill(seed) {
      network.clear();
      draw(seed, network);
    },
  };
}

function runTrial(conversation: Conversation, seed: number, steps: number, tally: BatchTally): void {
  conversation.begin(seed);
  tally.recordStart(conversation);
  // Looking for settled inquirers costs about a step, so it is done ever more rarely.
  for (let nextLook = 2; conversation.step < steps;) {
    if (conversation.step === nextLook) {
      if (settleInquirers(conversation, steps - nextLook)) break;
      nextLook += 1 + (nextLook >> 3);
    }
    conversation.advance();
    tally.recordStep(conversation);
  }
  tally.recordEnd(conversation);
}

/** A batch of societies, as an estimate that sharpens. */
export function* batchJob(input: BatchInput): Job<Batch> {
  const { trials, steps, seed, updateTrust = true } = input;
  checkWhole('trials', trials, 1, MAX_TRIALS);
  checkSeed(seed);
  const { network, fill } = prepare(input);
  const conversation = new Conversation(network, updateTrust);
  const tally = new BatchTally(steps);
  let chunk = FIRST_CHUNK_LINK_STEPS;
  for (let trial = 0; trial < trials; chunk = Math.min(2 * chunk, LARGEST_CHUNK_LINK_STEPS)) {
    for (let work = 0; work < chunk && trial < trials; trial++) {
      const trialSeed = deriveSeed(seed, trial);
      fill(trialSeed);
      runTrial(conversation, trialSeed, steps, tally);
      work += network.sources * (conversation.step + 1);
    }
    yield { progress: trial / trials, read: () => tally.read() };
  }
}

export function runBatch(input: BatchInput): Batch {
  return finish(batchJob(input));
}
