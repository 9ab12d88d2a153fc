// Beliefs are kept as log-odds: as probabilities they soon round to 0 or 1 and never move again.

export function logit(probability: number): number {
  return Math.log(probability / (1 - probability));
}

export function probabilityOf(logOdds: number): number {
  return 1 / (1 + Math.exp(-logOdds));
}

/** Log-odds this close to 0 are a tie, so that rounding never decides one. */
export const TIE = 1e-9;
