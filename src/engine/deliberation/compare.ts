import { finish, type Job } from '../job';
import { checkBetween, checkSeed } from '../math/check';
import { Random } from '../math/random';
import { ComparisonTally, type Comparison } from './comparison-tally';
import { Jury, type Listening } from './jury';
import { rulesOf, type Deliberation } from './rules';
import { samplerFor } from './sampler';

export interface ComparisonInput extends Deliberation {
  seed: number;
  /** Juries are run until the standard error of `deliberation` is at most this. */
  standardError: number;
}

/** The first chunk is small, for a quick rough answer; later ones are a millisecond or two of work. */
const FIRST_CHUNK_DRAWS = 4000;
const LARGEST_CHUNK_DRAWS = 250_000;

/** With fewer runs than this over the standard error, stopping on a lucky streak would bias the estimate. */
export const LEAST_RUNS_TIMES_ERROR = 10;

function runJuries(jury: Jury, listening: Listening, tally: ComparisonTally, votesToTake: number): void {
  for (let taken = 0; taken < votesToTake; taken += jury.round + 1) {
    jury.open(listening);
    const openingMargin = jury.margin;
    const evidence = listening.evidence();
    let verdict;
    while (!(verdict = jury.verdict)) jury.talk(listening);
    tally.add(openingMargin, evidence, verdict, jury.round);
  }
}

/** Voting against deliberation, as an estimate that sharpens. */
export function* comparisonJob(input: ComparisonInput): Job<Comparison> {
  const rules = rulesOf(input);
  checkSeed(input.seed);
  checkBetween('standardError', input.standardError, 0.00001, 0.5);
  const random = new Random(input.seed);
  const jury = new Jury(rules, random);
  const { listening, drawsPerVote } = samplerFor(jury, random);
  const tally = new ComparisonTally(rules);
  const read = (): Comparison => tally.read();

  let spent = 0;
  for (let draws = FIRST_CHUNK_DRAWS; ;) {
    runJuries(jury, listening, tally, draws / drawsPerVote);
    spent += draws;
    const precision = (input.standardError / read().standardError) ** 2;
    const progress = Math.min(1, precision, (tally.runs * input.standardError) / LEAST_RUNS_TIMES_ERROR);
    yield { progress, read };
    if (progress === 1) return;
    const remaining = spent / progress - spent;
    draws = Math.min(LARGEST_CHUNK_DRAWS, 3 * spent, FIRST_CHUNK_DRAWS + remaining);
  }
}

export function compareProcedures(input: ComparisonInput): Comparison {
  return finish(comparisonJob(input));
}
