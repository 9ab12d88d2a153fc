import { checkChance, checkList, checkOption, checkUncertain, checkWhole } from '../math/check';
import { checkDistribution, Sampler, type Distribution } from '../math/distribution';
import { deriveSeed, Random } from '../math/random';
import type { SocietySink } from './network';
import { checkLength, checkStrength, MAX_INQUIRERS, POLICIES, type Inquirer, type Link, type Policy } from './society';
import type { SocietyInput } from './trace';
import { uncertain } from './trust';

/** A recipe for random societies, as in Olsson's section 2. Each quantity is drawn per inquirer or per link. */
export interface Population {
  steps: number;
  /** An inclusive range of whole numbers. */
  size: [number, number];
  linkChance: number;
  credence: Distribution;
  activity?: Distribution;
  aptitude?: Distribution;
  inquiryTrust?: Distribution;
  listenChance: Distribution;
  threshold: Distribution;
  trust: Distribution;
  /** Covers trust in inquiry too. */
  trustStrength: number;
  policy?: Policy;
  updateTrust?: boolean;
}

function quantitiesOf(population: Population): Record<Quantity, Distribution> {
  const { credence, activity = 0, aptitude = 0.5, inquiryTrust = 0.5, listenChance, threshold, trust } = population;
  return { credence, activity, aptitude, inquiryTrust, listenChance, threshold, trust };
}

type Quantity = 'credence' | 'activity' | 'aptitude' | 'inquiryTrust' | 'listenChance' | 'threshold' | 'trust';

export function checkPopulation(population: Population): void {
  const { size, linkChance, steps, trustStrength, policy, updateTrust } = population;
  checkList('size', size, 2, 2);
  checkWhole('size[0]', size[0], 1, MAX_INQUIRERS);
  checkWhole('size[1]', size[1], size[0], MAX_INQUIRERS);
  checkChance('linkChance', linkChance);
  checkLength(steps, size[1] * (size[1] - 1) * linkChance, updateTrust);
  checkStrength('trustStrength', trustStrength);
  checkOption('policy', policy, POLICIES);
  for (const [field, quantity] of Object.entries(quantitiesOf(population))) {
    if (typeof quantity === 'number' && /trust/i.test(field)) checkUncertain(field, quantity);
    checkDistribution(field, quantity);
  }
}

/** Returns a function that pours the society of a given seed into a sink. */
export function societyDrawer(population: Population): (seed: number, sink: SocietySink) => void {
  const { size: sizes, linkChance, trustStrength, policy = 'none' } = population;
  const random = new Random(0);
  const [credence, activity, aptitude, inquiryTrust, listenChance, threshold, trust] = Object.values(
    quantitiesOf(population),
  ).map((quantity) => new Sampler(quantity, random));
  return (seed, sink) => {
    random.reseed(~seed);
    const size = sizes[0] + Math.floor(random.uniform() * (sizes[1] - sizes[0] + 1));
    for (let to = 0; to < size; to++) {
      sink.addInquirer(
        credence.draw(),
        activity.draw(),
        aptitude.draw(),
        uncertain(inquiryTrust.draw()),
        trustStrength,
      );
      for (let from = 0; from < size; from++) {
        if (from === to || (linkChance < 1 && random.uniform() >= linkChance)) continue;
        sink.addLink(from, listenChance.draw(), threshold.draw(), uncertain(trust.draw()), trustStrength, policy);
      }
    }
  };
}

/** The society that a batch of this seed ran as the given trial, ready for `runSociety`. */
export function societyOfTrial(population: Population & { seed: number }, trial: number): SocietyInput {
  checkPopulation(population);
  const seed = deriveSeed(population.seed, trial);
  const inquirers: Inquirer[] = [];
  const links: Link[] = [];
  societyDrawer(population)(seed, {
    addInquirer: (credence, activity, aptitude, mean, strength) =>
      inquirers.push({ credence, activity, aptitude, inquiryTrust: { mean, strength } }),
    addLink: (from, listenChance, threshold, mean, strength, policy) =>
      links.push({ from, to: inquirers.length - 1, listenChance, threshold, trust: { mean, strength }, policy }),
  });
  return { inquirers, links, steps: population.steps, updateTrust: population.updateTrust ?? true, seed };
}
