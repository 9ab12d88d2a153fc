import type { Comparison, JuryTrace } from '../../../engine';
import { clampRound } from '../../jury/trace';
import { followedSeat, type LabValue } from './jobs';
import { clearSign } from './measures';
import { axesOf, type LabSettings } from './settings';
import { placesOf } from './sweepables';

export interface Watched {
  trace: JuryTrace;
  round: number;
  seat: number;
}

/** A place in a sweep. Its estimates are undefined until their first drafts arrive. */
export interface Point {
  at: number[];
  present?: Comparison;
  pinned?: Comparison;
}

export interface Crossing {
  at: number;
  /** A standard error: that of Δ, over the slope. */
  error: number;
  /** Who wins beyond it. */
  winner: 'talking' | 'voting';
}

export interface Estimates {
  /** One point unless there is a sweep. The first axis varies fastest. */
  points: Point[];
  picked: number;
  /** Where Δ changes sign along a curve. */
  crossings: Crossing[];
}

export type LabResult = Watched | Estimates;

/** Only a passage from clearly one side to clearly the other counts, or noise around 0 would give many. */
export function crossingsOf(points: Point[]): Crossing[] {
  const known = points.flatMap(({ at: [x], present }) => (present ? [{ x, ...present }] : []));
  const clear = known.filter((point) => clearSign(point) !== 0);
  return clear.slice(1).flatMap((end, at): Crossing[] => {
    const start = clear[at];
    if (clearSign(start) === clearSign(end)) return [];
    const next = known.findIndex(({ x, delta }) => x > start.x && delta * start.delta <= 0);
    const [before, after] = known.slice(next - 1);
    const slope = (end.delta - start.delta) / (end.x - start.x);
    return [
      {
        at: before.x + ((after.x - before.x) * before.delta) / (before.delta - after.delta),
        error: Math.max(before.standardError, after.standardError) / Math.abs(slope),
        winner: slope > 0 ? 'talking' : 'voting',
      },
    ];
  });
}

export function labResult(settings: LabSettings, values: LabValue[]): LabResult {
  const axes = axesOf(settings);
  const points: Point[] = placesOf(axes).map(({ at }) => ({ at }));
  for (const value of values) {
    if ('trace' in value) {
      const { trace } = value;
      return { trace, round: clampRound(trace, settings.round), seat: followedSeat(settings) };
    }
    points[value.place][value.isPinned ? 'pinned' : 'present'] = value.comparison;
  }
  const picked = Math.min(settings.point, points.length - 1);
  return { points, picked, crossings: axes.length === 1 ? crossingsOf(points) : [] };
}
