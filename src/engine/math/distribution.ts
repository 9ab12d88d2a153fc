import { randomBeta } from 'd3-random';
import { checkBetween, checkChance, checkList, checkObject, checkRange } from './check';
import { normalTail, normalTailInverse } from './normal';
import type { Random } from './random';

/** A quantity in [0, 1], fixed or drawn. `within` truncates the normal; it does not clamp it. */
export type Distribution =
  | number
  | { uniform: [number, number] }
  | { beta: [number, number] }
  | { normal: [mean: number, sd: number]; within: [number, number] };

/** Beyond this many standard deviations a normal's tail underflows. */
const FARTHEST_TAIL = 30;

export function checkDistribution(field: string, distribution: Distribution): void {
  if (typeof distribution === 'number') return checkChance(field, distribution);
  checkObject(field, distribution, 'a number from 0 to 1, { uniform }, { beta } or { normal, within }');
  if ('uniform' in distribution) return checkRange(`${field}.uniform`, distribution.uniform);
  if ('beta' in distribution) {
    checkList(`${field}.beta`, distribution.beta, 2, 2);
    return distribution.beta.forEach((shape, at) => checkBetween(`${field}.beta[${at}]`, shape, 0.05, 10_000));
  }
  checkList(`${field}.normal`, distribution.normal, 2, 2);
  checkRange(`${field}.within`, distribution.within);
  const [mean, sd] = distribution.normal;
  const [low, high] = distribution.within;
  checkBetween(`${field}.normal[1]`, sd, 0.001, 10);
  const reach = FARTHEST_TAIL * sd;
  checkBetween(`${field}.normal[0]`, mean, Math.max(0, low - reach), Math.min(1, high + reach));
}

function truncatedNormal([mean, sd]: [number, number], [low, high]: [number, number], random: Random): () => number {
  // Work in the upper tail, where small chances keep their digits.
  const scale = mean > high ? -sd : sd;
  const near = normalTail((low - mean) / scale);
  const far = normalTail((high - mean) / scale);
  if (Math.abs(near - far) < 0.1) {
    return () =>
      Math.min(high, Math.max(low, mean + scale * normalTailInverse(near + (far - near) * random.uniform())));
  }
  // Most windows hold enough of the bell for Box–Muller with rejection, which is ten times quicker.
  return () => {
    for (;;) {
      const draw = mean + sd * Math.sqrt(-2 * Math.log(random.uniform())) * Math.cos(Math.PI * random.uniform());
      if (draw >= low && draw <= high) return draw;
    }
  };
}

export class Sampler {
  private readonly low: number = 0;
  private readonly width: number = 0;
  private readonly curved: (() => number) | undefined;

  constructor(
    distribution: Distribution,
    private readonly random: Random,
  ) {
    if (typeof distribution === 'number') this.low = distribution;
    else if ('uniform' in distribution) {
      this.low = distribution.uniform[0];
      this.width = distribution.uniform[1] - this.low;
    } else if ('beta' in distribution) this.curved = randomBeta.source(() => random.uniform())(...distribution.beta);
    else this.curved = truncatedNormal(distribution.normal, distribution.within, random);
  }

  draw(): number {
    return this.curved ? this.curved() : this.low + this.width * this.random.uniform();
  }
}

/** The log of the Beta(a, b) density, up to a constant. */
export function betaLogShape(x: number, a: number, b: number): number {
  return (a - 1) * Math.log(x) + (b - 1) * Math.log1p(-x);
}

/** A density on [0, 1] at the midpoints of equal cells, from its log up to a constant. */
export function densityOnGrid(logShape: (x: number) => number, cells: number): { x: number; y: number }[] {
  const logs = Array.from({ length: cells }, (_, cell) => logShape((cell + 0.5) / cells));
  const peak = Math.max(...logs);
  const heights = logs.map((log) => Math.exp(log - peak));
  const area = heights.reduce((sum, height) => sum + height) / cells;
  return heights.map((height, cell) => ({ x: (cell + 0.5) / cells, y: height / area }));
}
