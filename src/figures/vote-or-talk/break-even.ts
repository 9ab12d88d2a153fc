import type { PlotPoint } from '../plot';

/** Who leads over a stretch of a Δ curve; "level" if neither does by a clear margin. */
export type Leader = 'vote' | 'talk' | 'level';

export interface Stretch {
  from: number;
  to: number;
  leader: Leader;
}

/** Standard errors between a point and zero before it counts as a lead. A curve has many points, so two is too few. */
const CLEAR_MARGIN = 3;

const leaderAt = ({ y, error = 0 }: PlotPoint): Leader =>
  Math.abs(y) <= CLEAR_MARGIN * error ? 'level' : y > 0 ? 'talk' : 'vote';

/** Where the curve, joined by straight lines, first meets zero. Its ends must lie on opposite sides. */
function zeroOf(points: PlotPoint[]): number {
  const after = points.findIndex(({ y }) => y * points[0].y <= 0);
  const [left, right] = [points[after - 1], points[after]];
  return left.x + ((right.x - left.x) * left.y) / (left.y - right.y);
}

/** The curve cut at each clear change of leader. Either end is level if the lead there is not clear. */
export function stretchesOf(points: PlotPoint[]): Stretch[] {
  const [start, end] = [points[0].x, points[points.length - 1].x];
  const clear = points.flatMap((point, at) => (leaderAt(point) === 'level' ? [] : [at]));
  if (clear.length === 0) return [{ from: start, to: end, leader: 'level' }];
  const [first, last] = [points[clear[0]], points[clear[clear.length - 1]]];
  const cuts: Omit<Stretch, 'to'>[] = [
    { from: start, leader: 'level' },
    { from: first.x, leader: leaderAt(first) },
  ];
  clear.slice(1).forEach((at, before) => {
    const leader = leaderAt(points[at]);
    if (leader !== leaderAt(points[clear[before]]))
      cuts.push({ from: zeroOf(points.slice(clear[before], at + 1)), leader });
  });
  cuts.push({ from: last.x, leader: 'level' });
  return cuts.map((cut, at) => ({ ...cut, to: cuts[at + 1]?.from ?? end })).filter(({ from, to }) => to > from);
}

/** The point at which talking last takes the lead from voting, if it does. */
export function breakEvenOf(stretches: Stretch[]): number | undefined {
  return stretches.findLast(({ leader }, at) => leader === 'talk' && stretches[at - 1]?.leader === 'vote')?.from;
}
