import type { Random } from '../math/random';

/**
 * What one juror may take another's reliability to be: Beta(2, beta) stretched over (low, high),
 * with its mode at the truth (Hartmann & Rafiee Rad, section 2.2 and Figure 1).
 */
export interface Impression {
  low: number;
  high: number;
  beta: number;
}

export function impressionOf(reliability: number, secondOrder: number): Impression {
  const below = Math.min(reliability, 1 - secondOrder);
  const above = Math.min(1 - reliability, 1 - secondOrder);
  return { low: reliability - below, high: reliability + above, beta: below > 0 ? 1 + above / below : 2 };
}

/** Keeps an estimate off 0 and 1, where one vote would weigh infinitely much. */
function stretch({ low, high }: Impression, unit: number): number {
  return Math.min(1 - 2 ** -53, Math.max(Number.MIN_VALUE, low + (high - low) * unit));
}

/** 1 − U^(1/β)·V^(1/(β+1)) is Beta(2, β). */
export function drawImpression(impression: Impression, random: Random): number {
  const { beta } = impression;
  return stretch(impression, -Math.expm1(Math.log(random.uniform()) / beta + Math.log(random.uniform()) / (beta + 1)));
}

/** Solves (1 − x)^β·(1 + βx) = 1 − share by Newton's method in t = −log(1 − x), where it is convex. */
export function impressionQuantile(impression: Impression, share: number): number {
  const { beta } = impression;
  const target = -Math.log1p(-share);
  let t = (target + Math.sqrt(2 * target)) / beta;
  for (let move = t, tries = 0; Math.abs(move) > 1e-6 * t && tries < 30; t -= move, tries++) {
    const x = -Math.expm1(-t);
    move = ((beta * t - Math.log1p(beta * x) - target) * (1 + beta * x)) / (beta * (beta + 1) * x);
  }
  return stretch(impression, -Math.expm1(-t));
}

export function impressionDensity({ low, high, beta }: Impression, estimate: number): number {
  if (!(estimate > low && estimate < high)) return 0;
  const x = (estimate - low) / (high - low);
  return (beta * (beta + 1) * x * (1 - x) ** (beta - 1)) / (high - low);
}
