import { checkBetween, checkList } from '../math/check';
import { logit, TIE } from '../math/log-odds';
import { checkGroup, type Group, type Kind } from './group';
import { addVotes, binomial, chanceAboveMiddle } from './majority';

interface WeightedKind extends Kind {
  weight: number;
}

interface Margin {
  margin: number;
  chance: number;
}

/** Each half of a group is listed in full up to this many vote patterns: 26 distinct jurors in all. */
const MOST_PATTERNS = 2 ** 13;
const BINS = 2 ** 15;

function patternsOf(kinds: Kind[]): number {
  return kinds.reduce((patterns, { count }) => patterns * (count + 1), 1);
}

function margins(kinds: WeightedKind[]): Margin[] {
  let sums: Margin[] = [{ margin: 0, chance: 1 }];
  for (const { count, reliability, weight } of kinds) {
    const votes = [...binomial(count, reliability)];
    sums = sums.flatMap(({ margin, chance }) =>
      votes.map((share, right) => ({ margin: margin + weight * (2 * right - count), chance: chance * share })),
    );
  }
  return sums.sort((a, b) => a.margin - b.margin);
}

/** Meets in the middle: as one half's margin falls, fewer margins of the other half make up for it. */
function chanceOfPassing(bar: number, first: Margin[], second: Margin[]): number {
  let total = 0;
  let enough = 0;
  let next = second.length - 1;
  for (const { margin, chance } of first) {
    while (next >= 0 && margin + second[next].margin > bar) enough += second[next--].chance;
    total += chance * enough;
  }
  return total;
}

function listedAccuracy(kinds: WeightedKind[]): number | undefined {
  const halves: WeightedKind[][] = [[], []];
  for (const kind of [...kinds].sort((a, b) => b.count - a.count)) {
    const smaller = halves[patternsOf(halves[0]) <= patternsOf(halves[1]) ? 0 : 1];
    if (smaller.push(kind) > 1 && patternsOf(smaller) > MOST_PATTERNS) return undefined;
  }
  const [first, second] = halves.map(margins);
  return Math.min(1, (chanceOfPassing(TIE, first, second) + chanceOfPassing(-TIE, first, second)) / 2);
}

/**
 * The accuracy of the rule with weights rounded to a lattice. It can differ from the best rule only where
 * the margin is within the total rounding, and there the votes are nearly a toss-up, which bounds the error.
 */
function binnedAccuracy(kinds: WeightedKind[]): { accuracy: number; error: number } {
  const bin = kinds.reduce((sum, { count, weight }) => sum + count * Math.abs(weight), 0) / BINS;
  let totals: Float64Array = Float64Array.of(1);
  let rounding = 0;
  for (const { count, reliability, weight } of kinds) {
    const stride = Math.round(Math.abs(weight) / bin);
    rounding += count * Math.abs(Math.abs(weight) - stride * bin);
    totals = addVotes(totals, binomial(count, Math.max(reliability, 1 - reliability)), stride);
  }
  const isClose = (total: number): boolean => Math.abs(2 * total - totals.length + 1) * bin <= rounding;
  const close = totals.reduce((sum, chance, total) => (isClose(total) ? sum + chance : sum), 0);
  return { accuracy: chanceAboveMiddle(totals), error: close * Math.tanh(rounding / 2) };
}

/** P_W, and the most by which the true value can exceed it: 0 unless the weights had to be binned. */
export function bestRule(group: Group): { accuracy: number; error: number } {
  checkGroup(group);
  const counts = new Map<number, number>();
  for (const { count, reliability } of group) {
    if (count > 0 && reliability !== 0.5) counts.set(reliability, count + (counts.get(reliability) ?? 0));
  }
  if (counts.has(0) || counts.has(1)) return { accuracy: 1, error: 0 };
  const kinds = [...counts].map(([reliability, count]) => ({ count, reliability, weight: logit(reliability) }));
  const accuracy = listedAccuracy(kinds);
  return accuracy === undefined ? binnedAccuracy(kinds) : { accuracy, error: 0 };
}

/** P_W, the accuracy of weighting each vote by logit(r), which no rule beats (Nitzan & Paroush 1982). */
export function weightedAccuracy(group: Group): number {
  return bestRule(group).accuracy;
}

/** The accuracy of a vote with weights of your own, one for each of up to 26 kinds of one juror. */
export function accuracyWithWeights(group: Group, weights: number[]): number {
  checkGroup(group);
  checkList('weights', weights, group.length, group.length);
  weights.forEach((weight, at) => checkBetween(`weights[${at}]`, weight, -1000, 1000));
  const accuracy = listedAccuracy(group.map((kind, at) => ({ ...kind, weight: weights[at] })));
  if (accuracy === undefined) throw new RangeError('group must have no more vote patterns than 26 distinct jurors');
  return accuracy;
}
