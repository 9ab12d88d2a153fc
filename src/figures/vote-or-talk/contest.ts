import { comparisonJob, countOfShare, deriveSeed, type Comparison, type Group, type Job } from '../../engine';
import type { Deliberation } from '../../engine';
import { chance, decimal, signed } from '../format';
import { learningRounds, peakInsight, secondOrderOf } from '../jury/parameters';
import { choice } from '../parameters/choice';
import { count, probability, uncertainProbability, type NumberParameter } from '../parameters/number';
import type { ParameterOptions } from '../parameters/parameter';

/** Two kinds of juror, as in every figure of Hartmann & Rafiee Rad. */
export interface Mix {
  share: number;
  high: number;
  low: number;
  /** Seats one stronger juror where the share would seat none. */
  one?: boolean;
}

/** A jury and the rules that it talks by. */
export interface Contest extends Mix {
  c: number;
  cmax: number;
  m: number;
  limit: number;
  hung?: 'fail' | 'coin';
  seed: number;
}

type Place = ParameterOptions<number>['place'];

/** No worse than the error of the 100,000 runs that the paper takes at the least. */
export const STANDARD_ERROR = 0.0016;

/** The juries of the paper's figures, from their captions. */
export const PAPER = {
  '2': { share: 0, high: 0.4, low: 0.4, c: 1 },
  '3a': { share: 0.75, high: 0.7, low: 0.25 },
  '3b': { share: 0.25, high: 0.7, low: 0.25 },
  '4a': { share: 2 / 3, high: 0.7, low: 0.25 },
  '4b': { share: 0.75, high: 0.6, low: 0.35 },
  '4c': { share: 1 / 3, high: 0.8, low: 0.4 },
  '4d': { share: 0.2, high: 0.95, low: 0.45 },
  '5a': { share: 1 / 3, high: 0.75, low: 0.35 },
  '5b': { share: 0.25, high: 0.8, low: 0.25 },
  '6': { share: 1 / 3, high: 0.75, low: 0.6 },
  '7': { share: 0, one: true, high: 0.9, low: 0.55, c: 0.85 },
};

/** What a reader who has not seen the paper can call its juries. */
const NICKNAMES = {
  '4a': 'Your panel',
  '4b': 'Many middling',
  '4c': 'A good third',
  '4d': 'A gifted few',
  '5a': 'Mostly poor',
  '5b': 'Mostly awful',
  '6': 'An ordinary jury',
  '7': 'One expert',
};

/** "Your panel (4a)". */
export const juryLabel = (figure: keyof typeof NICKNAMES): string => `${NICKNAMES[figure]} (${figure})`;

export const EQUALS = { high: 0.6, low: 0.6 };

export function mixParameters(mix: Mix, place: Place = 'main'): Record<'share' | 'high' | 'low', NumberParameter> {
  return {
    share: probability({ label: 'Share of stronger jurors', default: mix.share, place }),
    high: uncertainProbability({ label: 'Their reliability', default: mix.high, place }),
    low: uncertainProbability({ label: 'Everyone else’s', default: mix.low, place }),
  };
}

export const jurySize = (size: number, max: number, place: Place, label = 'Jurors'): NumberParameter =>
  count({ label, symbol: 'n', default: size, min: 3, max, step: 2, place });

export function ruleParameters(place: Place = 'more'): Record<'cmax' | 'm' | 'limit', NumberParameter> {
  return {
    cmax: peakInsight({ place }),
    m: learningRounds({ place }),
    limit: count({ label: 'Rounds before a jury is hung', default: 50, min: 1, max: 100, place }),
  };
}

export const hungRule = (place: Place = 'more'): ReturnType<typeof choice<'fail' | 'coin'>> =>
  choice({ label: 'A hung jury', options: { fail: 'Is not right', coin: 'Tosses a coin' }, default: 'fail', place });

export function groupAt(size: number, { share, high, low, one }: Mix): Group {
  const stronger = Math.max(one ? 1 : 0, countOfShare(share, size));
  return [
    { count: stronger, reliability: high },
    { count: size - stronger, reliability: low },
  ];
}

export function deliberationAt(size: number, contest: Contest): Deliberation {
  const { limit, hung } = contest;
  return { group: groupAt(size, contest), secondOrder: secondOrderOf(contest), maxRounds: limit, whenHung: hung };
}

export function contestJob(size: number, contest: Contest, standardError = STANDARD_ERROR): Job<Comparison> {
  return comparisonJob({ ...deliberationAt(size, contest), seed: deriveSeed(contest.seed, size), standardError });
}

/** "10 at 0.70 and 5 at 0.25". */
export function describeGroup(group: Group): string {
  const kinds = group.filter(({ count }) => count > 0);
  const isEqual = kinds.every(({ reliability }) => reliability === kinds[0].reliability);
  if (isEqual) return `all at ${decimal(kinds[0].reliability)}`;
  return kinds.map(({ count, reliability }) => `${count} at ${decimal(reliability)}`).join(' and ');
}

export const describeDelta = (delta: number, standardError: number): string =>
  `Δ = ${signed(delta)}\u00a0±\u00a0${decimal(2 * standardError, 3)}`;

export const describeHung = (share: number, proviso = ''): string =>
  share === 0 ? 'No jury hung.' : `Hung juries: ${chance(share)}${proviso}.`;
