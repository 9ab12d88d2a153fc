import { checkChance, checkObject, checkOption, checkRange, checkUncertain, checkWhole } from '../math/check';
import { checkGroup, type Group } from '../voting/group';

/** How well jurors judge each other: `start` rises to `max` over `rounds` rounds. */
export interface SecondOrder {
  start: number;
  max: number;
  rounds: number;
}

/** Jurors whose reliabilities are drawn from a uniform range, anew for each jury. */
export interface DrawnGroup {
  size: number;
  range: [number, number];
}

export interface Deliberation {
  group: Group | DrawnGroup;
  secondOrder?: SecondOrder;
  /** A jury with no unanimous vote after this many updates is hung. */
  maxRounds?: number;
  /** A juror's first credence in her side: uniform above ½, or max(r, 1 − r). */
  openingCredence?: 'uniform' | 'reliability';
  /** Whether jurors size each other up afresh each round, or first impressions last. */
  impressions?: 'fresh' | 'lasting';
  /** Whether a hung jury counts as not right, or a coin settles it. */
  whenHung?: 'fail' | 'coin';
}

export type Rules = Required<Deliberation>;

export const MAX_JURORS = 1001;
export const MAX_ROUNDS = 1000;
export const DEFAULT_SECOND_ORDER: SecondOrder = { start: 0.6, max: 0.9, rounds: 10 };

/** Checks the input and fills in its defaults. */
export function rulesOf({
  group,
  secondOrder = DEFAULT_SECOND_ORDER,
  maxRounds = 50,
  openingCredence = 'uniform',
  impressions = 'fresh',
  whenHung = 'fail',
}: Deliberation): Rules {
  checkObject('group', group, 'a list of { count, reliability }, or { size, range }');
  if (Array.isArray(group)) checkGroup(group, MAX_JURORS, checkUncertain);
  else {
    checkWhole('group.size', group.size, 1, MAX_JURORS);
    checkRange('group.range', group.range);
    checkUncertain('the middle of group.range', (group.range[0] + group.range[1]) / 2);
  }
  checkObject('secondOrder', secondOrder, '{ start, max, rounds }');
  checkChance('secondOrder.start', secondOrder.start);
  checkChance('secondOrder.max', secondOrder.max);
  checkWhole('secondOrder.rounds', secondOrder.rounds, 1, MAX_ROUNDS);
  checkWhole('maxRounds', maxRounds, 0, MAX_ROUNDS);
  checkOption('openingCredence', openingCredence, ['uniform', 'reliability']);
  checkOption('impressions', impressions, ['fresh', 'lasting']);
  checkOption('whenHung', whenHung, ['fail', 'coin']);
  return { group, secondOrder, maxRounds, openingCredence, impressions, whenHung };
}

/** Second-order reliability in a round: rises linearly, then stays (Hartmann & Rafiee Rad, eq. 6). */
export function secondOrderAt(round: number, { start, max, rounds }: SecondOrder): number {
  return start + (Math.max(max, start) - start) * Math.min(round / rounds, 1);
}
