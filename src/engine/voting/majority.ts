import { checkChance } from '../math/check';
import { checkGroup, type Group } from './group';

/** Chances below this are dropped, which keeps sums short and clear of slow subnormal numbers. */
const NEGLIGIBLE = 1e-150;

/** The binomial distribution, built outwards from its mode so that nothing overflows. */
export function binomial(count: number, chance: number): Float64Array {
  const chances = new Float64Array(count + 1);
  const mode = Math.min(count, Math.floor((count + 1) * chance));
  const odds = chance / (1 - chance);
  let total = (chances[mode] = 1);
  for (let k = mode; k < count && chances[k] > NEGLIGIBLE; k++) {
    total += chances[k + 1] = (chances[k] * odds * (count - k)) / (k + 1);
  }
  for (let k = mode; k > 0 && chances[k] > NEGLIGIBLE; k--) {
    total += chances[k - 1] = (chances[k] * k) / (odds * (count - k + 1));
  }
  for (let k = 0; k <= count; k++) chances[k] /= total;
  return chances;
}

/** The distribution of a total after adding `stride` for each right vote of one more kind. */
export function addVotes(totals: Float64Array, votes: Float64Array, stride = 1): Float64Array {
  const sums = new Float64Array(totals.length + (votes.length - 1) * stride);
  for (let right = 0; right < votes.length; right++) {
    const chance = votes[right];
    if (chance < NEGLIGIBLE) continue;
    for (let total = 0, sum = right * stride; total < totals.length; total++, sum++) {
      if (totals[total] > NEGLIGIBLE) sums[sum] += totals[total] * chance;
    }
  }
  return sums;
}

/** The chance of passing the middle of a distribution. A fair coin settles a tie. */
export function chanceAboveMiddle(totals: Float64Array): number {
  const middle = (totals.length - 1) / 2;
  let chance = Number.isInteger(middle) ? totals[middle] / 2 : 0;
  for (let total = Math.floor(middle) + 1; total < totals.length; total++) chance += totals[total];
  return Math.min(1, chance);
}

/** The chance of each number of right votes, from none to all. */
export function rightVoteChances(group: Group): Float64Array {
  checkGroup(group);
  return group.map(({ count, reliability }) => binomial(count, reliability)).reduce((a, b) => addVotes(a, b));
}

/** P_V, the chance that the majority is right (Hartmann & Rafiee Rad, eq. 3 and 4). */
export function majorityAccuracy(group: Group): number {
  return chanceAboveMiddle(rightVoteChances(group));
}

/** P_V when, with chance `misleading`, shared evidence turns every reliability r into 1 − r. */
export function sharedEvidenceAccuracy(group: Group, misleading: number): number {
  checkChance('misleading', misleading);
  const accuracy = majorityAccuracy(group);
  return (1 - misleading) * accuracy + misleading * (1 - accuracy);
}
