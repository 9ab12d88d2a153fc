import type { Random } from '../math/random';
import { DrawnListening } from './drawn-listening';
import type { Jury, Listening } from './jury';
import { PlainListening } from './plain-listening';
import type { Deliberation } from './rules';
import { TunedListening } from './tuned-listening';

/** Planning each drawn jury afresh pays only from about this size. */
const SMALLEST_TUNED_DRAW = 10;
/** Each kind has its own plans when kinds differ in how well they judge; past this, set-up outweighs the gain. */
const MOST_TABLES_PER_ROUND = 4096;

/** Whether a juror's weights can be drawn as one sum, at O(n) a round instead of O(n²). */
export function canPool({ group, impressions, openingCredence }: Deliberation): boolean {
  if (impressions === 'lasting') return false;
  if (!Array.isArray(group)) return openingCredence !== 'reliability';
  const kinds = group.filter(({ count }) => count > 0);
  return new Set(kinds.map((kind) => kind.secondOrderStart)).size * kinds.length <= MOST_TABLES_PER_ROUND;
}

/** The quickest listening that these rules allow, and about how many draws one vote costs it. */
export function samplerFor(jury: Jury, random: Random): { listening: Listening; drawsPerVote: number } {
  const { size, rules } = jury;
  const { group } = rules;
  if (!canPool(rules) || (!Array.isArray(group) && size < SMALLEST_TUNED_DRAW)) {
    return { listening: new PlainListening(jury, random), drawsPerVote: 20 * size ** 2 };
  }
  if (!Array.isArray(group))
    return { listening: new DrawnListening(jury, group.range, random), drawsPerVote: 150 * size };
  const kinds = group.filter(({ count }) => count > 0);
  return { listening: new TunedListening(jury, kinds, random), drawsPerVote: size };
}
