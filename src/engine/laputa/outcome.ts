export const OUTCOMES = ['allFor', 'allAgainst', 'split', 'unsettled'] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** How a society ends, from its lowest and highest credence. The cut-offs are ours. */
export function outcomeOf(lowest: number, highest: number): Outcome {
  if (lowest > 0.9) return 'allFor';
  if (highest < 0.1) return 'allAgainst';
  return highest > 0.9 && lowest < 0.1 ? 'split' : 'unsettled';
}
