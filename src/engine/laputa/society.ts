import {
  checkBetween,
  checkChance,
  checkList,
  checkObject,
  checkOption,
  checkUncertain,
  checkWhole,
} from '../math/check';

/** A bell of belief about a source's reliability: Beta(mean·strength, (1 − mean)·strength). */
export interface Trust {
  mean: number;
  strength: number;
}

export interface Inquirer {
  credence: number;
  /** The chance of an inquiry result in a step; 0 if absent. */
  activity?: number;
  /** The chance that a result is right; ½ if absent. */
  aptitude?: number;
  inquiryTrust?: Trust;
}

/** What a speaker needs before she may speak again: nothing, a new inquiry result, or any news. */
export const POLICIES = ['none', 'inquiry', 'any'] as const;
export type Policy = (typeof POLICIES)[number];

export interface Link {
  from: number;
  to: number;
  listenChance: number;
  /** Above ½ the speaker is sincere, below ½ she lies, and at ½ she tosses a coin. */
  threshold: number;
  /** The listener's trust in the speaker. */
  trust: Trust;
  policy?: Policy;
}

export interface Society {
  inquirers: Inquirer[];
  links: Link[];
  steps: number;
  /** False keeps all trust as it started. */
  updateTrust?: boolean;
}

const NEUTRAL_TRUST: Trust = { mean: 0.5, strength: 10 };
export const MAX_INQUIRERS = 200;
export const MAX_STEPS = 1000;
/** Each link keeps up to one number for each step, so this bounds memory. */
export const MAX_LINK_STEPS = 5_000_000;

export function withDefaults({
  credence,
  activity = 0,
  aptitude = 0.5,
  inquiryTrust = NEUTRAL_TRUST,
}: Inquirer): Required<Inquirer> {
  return { credence, activity, aptitude, inquiryTrust };
}

export function checkStrength(field: string, strength: number): void {
  checkBetween(field, strength, 0.01, 1_000_000);
}

export function checkTrust(field: string, trust: Trust): void {
  checkObject(field, trust, '{ mean, strength }');
  checkUncertain(`${field}.mean`, trust.mean);
  checkStrength(`${field}.strength`, trust.strength);
}

export function checkLength(steps: number, links: number, updateTrust: boolean | undefined): void {
  checkWhole('steps', steps, 0, MAX_STEPS);
  checkBetween('links × steps', Math.round(links * steps), 0, MAX_LINK_STEPS);
  checkOption('updateTrust', updateTrust, [true, false]);
}

export function checkSociety({ inquirers, links, steps, updateTrust }: Society): void {
  checkList('inquirers', inquirers, 1, MAX_INQUIRERS);
  checkList('links', links, 0, MAX_INQUIRERS * (MAX_INQUIRERS - 1));
  checkLength(steps, links.length, updateTrust);
  inquirers.forEach((inquirer, at) => {
    checkObject(`inquirers[${at}]`, inquirer, '{ credence }');
    const { credence, activity, aptitude, inquiryTrust } = withDefaults(inquirer);
    checkChance(`inquirers[${at}].credence`, credence);
    checkChance(`inquirers[${at}].activity`, activity);
    checkChance(`inquirers[${at}].aptitude`, aptitude);
    checkTrust(`inquirers[${at}].inquiryTrust`, inquiryTrust);
  });
  const pairs = new Set<number>();
  links.forEach((link, at) => {
    checkObject(`links[${at}]`, link, '{ from, to, listenChance, threshold, trust }');
    checkWhole(`links[${at}].from`, link.from, 0, inquirers.length - 1);
    checkWhole(`links[${at}].to`, link.to, 0, inquirers.length - 1);
    checkChance(`links[${at}].listenChance`, link.listenChance);
    checkChance(`links[${at}].threshold`, link.threshold);
    checkTrust(`links[${at}].trust`, link.trust);
    checkOption(`links[${at}].policy`, link.policy, POLICIES);
    const pair = link.from * MAX_INQUIRERS + link.to;
    if (link.from === link.to || pairs.has(pair)) {
      throw new RangeError(`links[${at}] must join two different inquirers, once; got ${link.from} to ${link.to}`);
    }
    pairs.add(pair);
  });
}
