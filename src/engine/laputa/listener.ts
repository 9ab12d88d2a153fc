import { checkChance, checkOption, checkWhole } from '../math/check';
import { betaLogShape, densityOnGrid } from '../math/distribution';
import { logit, probabilityOf } from '../math/log-odds';
import { checkTrust, type Trust } from './society';
import { TrustTable } from './trust';

export interface Report {
  source: number;
  /** +1 for p, −1 for not-p. */
  says: number;
}

export interface Hearing {
  credence: number;
  sources: Trust[];
  /** The reports of each step, which are heard at once. */
  steps: Report[][];
}

/** One listener and a script of messages: her credence and mean trusts, from step 0. */
export function hearReports({ credence, sources, steps }: Hearing): { credence: number; trust: number[] }[] {
  checkChance('credence', credence);
  const trust = new TrustTable(sources.length, steps.flat().length);
  sources.forEach((source, at) => {
    checkTrust(`sources[${at}]`, source);
    trust.start(at, source.mean, source.strength);
  });
  let logOdds = logit(credence);
  const states = [{ credence, trust: [...trust.mean] }];
  for (const reports of steps) {
    const before = logOdds;
    for (const { source, says } of reports) {
      checkWhole('source', source, 0, sources.length - 1);
      checkOption('says', says, [1, -1]);
      logOdds += says * logit(trust.mean[source]);
      trust.hearInDoubt(source, probabilityOf(says * before));
    }
    states.push({ credence: probabilityOf(logOdds), trust: [...trust.mean] });
  }
  return states;
}

/** The trust curve after some messages, given the listener's credence in each when she heard it. */
export function trustCurve({ mean, strength }: Trust, agreements: number[], cells = 100): { x: number; y: number }[] {
  const logShape = (x: number): number =>
    agreements.reduce(
      (sum, q) => sum + Math.log(q * x + (1 - q) * (1 - x)),
      betaLogShape(x, mean * strength, (1 - mean) * strength),
    );
  return densityOnGrid(logShape, cells);
}

/**
 * What a Bayesian who kept belief and trust in one joint distribution would believe, from step 0.
 * She keeps two books on each source: its record if p is true, and its record if p is false.
 */
export function exactCredences({ credence, sources, steps }: Hearing): number[] {
  const books = sources.map(({ mean, strength }) => ({ a: mean * strength, b: (1 - mean) * strength, yes: 0, no: 0 }));
  let logOdds = logit(credence);
  const later = steps.map((reports) => {
    for (const { source, says } of reports) {
      const book = books[source];
      const alike = says > 0 ? book.yes++ : book.no++;
      logOdds += says * Math.log((book.a + alike) / (book.b + alike));
    }
    return probabilityOf(logOdds);
  });
  return [credence, ...later];
}
