// A batch at each point of a curve or a map. All share one seed, so any point can be opened as its batch.
import { mapJob, type Job } from '../../../engine';
import type { Table } from '../../declaration';
import { counted } from '../../format';
import type { Plot } from '../../plot';
import { gridOf, valuesAlong, type GridPoint } from '../sweep';
import { labBatchJob, MEASURE_NAMES, readingOf, type Estimates } from './batch';
import { ALL } from './cast';
import { editInquirer, editLink } from './edits';
import { INQUIRER_FIELDS, LINK_FIELDS } from './fields';
import { MEASURES, SWEEPABLES, type Settings, type Swept } from './parameters';

export interface SweepPoint extends Estimates {
  /** Its place in the grid, and its value on each axis. */
  place: number;
  at: number[];
}

export interface Sweep {
  mode: 'sweep';
  axes: { title: string; values: number[] }[];
  /** Those with an estimate so far. */
  points: SweepPoint[];
  picked: SweepPoint;
}

/** The editor's network has its own size and links. */
export const suitsNetwork = (over: Swept): boolean => over !== 'size' && over !== 'linkChance';

/** The batch at each point, before the editor's network is changed to match. */
export function sweepGrid(settings: Settings): GridPoint<Settings>[] {
  const batch: Settings = { ...settings, mode: 'batch', trials: settings.each };
  return gridOf(batch, settings.sweep, SWEEPABLES, (old, over, value) =>
    over === 'size' ? { ...old, smallest: value, largest: value } : { ...old, [over]: value },
  );
}

export function batchAt({ at, settings }: GridPoint<Settings>): Settings {
  if (settings.source === 'recipe') return settings;
  const network = settings.sweep.reduce((old, { over }, axis) => {
    const change = { [over]: at[axis] };
    if (over in INQUIRER_FIELDS) return editInquirer(old, ALL, change);
    return over in LINK_FIELDS ? editLink(old, ALL, change) : old;
  }, settings.network);
  return { ...settings, network };
}

export function sweepJobs(settings: Settings): Job<SweepPoint>[] {
  return sweepGrid(settings).map((point, place) =>
    mapJob(labBatchJob(batchAt(point)), (batch) => {
      const kept = [...MEASURE_NAMES, 'standardError', 'trials'] as const;
      return { ...(Object.fromEntries(kept.map((name) => [name, batch[name]])) as Estimates), place, at: point.at };
    }),
  );
}

export function sweepOf({ sweep, point }: Settings, points: SweepPoint[]): Sweep {
  return {
    mode: 'sweep',
    axes: sweep.map((axis) => ({
      title: SWEEPABLES[axis.over].label,
      values: valuesAlong(axis, SWEEPABLES[axis.over]),
    })),
    points,
    picked: points.findLast(({ place }) => place <= point) ?? points[0],
  };
}

export const shortly = (value: number): string => String(Number(value.toPrecision(value < 1000 ? 3 : 7)));

export function placeInWords({ axes }: Sweep, { at }: SweepPoint): string {
  return axes.map(({ title }, axis) => `${title.toLowerCase()} ${shortly(at[axis])}`).join(' and ');
}

export function describeSweep(sweep: Sweep, { show }: Settings): string {
  const ranked = sweep.points.toSorted((one, other) => one[show] - other[show]);
  const [lowest, highest] = [ranked[0], ranked[ranked.length - 1]].map(
    (point) => `${readingOf(point, show).join(' ± ')}, at ${placeInWords(sweep, point)}`,
  );
  return `${MEASURES[show]}, over ${counted(ranked.length, 'point')}: the highest is ${highest}; the lowest is ${lowest}.`;
}

export function sweepTable({ axes, points }: Sweep): Table {
  return {
    columns: [
      ...axes.map(({ title }) => title),
      ...MEASURE_NAMES.flatMap((measure) => [MEASURES[measure], `${MEASURES[measure]} (standard error)`]),
      'Trials',
    ],
    rows: points.map((point) => [
      ...point.at,
      ...MEASURE_NAMES.flatMap((measure) => [point[measure], point.standardError[measure]]),
      point.trials,
    ]),
  };
}

/** With two axes, the curve is the row of the map that holds the picked point. */
export function sweepPlot({ axes: [across, up], points, picked }: Sweep, { show }: Settings): Plot {
  const row = points.filter(({ at }) => at[1] === picked.at[1]);
  const [min, max] = [across.values[0], across.values[across.values.length - 1]];
  // The axis for V-values moves only in large jumps, so that it mostly holds still.
  const reach = (sign: number, choices: number[]): number =>
    choices.find((choice) => points.every(({ vValue }) => sign * vValue <= choice)) ?? 1;
  const title = up ? `${across.title}, at ${up.title.toLowerCase()} ${shortly(picked.at[1])}` : across.title;
  return {
    x: { title, min, max: max > min ? max : min + 1 },
    y:
      show === 'vValue'
        ? { title: MEASURES[show], min: -reach(-1, [0.1, 0.5]), max: reach(1, [0.5]), format: 'signed' }
        : { title: MEASURES[show], min: 0, max: 1, format: show === 'finalCredence' ? undefined : 'percent' },
    rules: show === 'vValue' ? [{ y: 0 }] : [],
    series: [
      {
        colour: 'ink',
        dots: true,
        points: row.map((point) => ({ x: point.at[0], y: point[show], error: point.standardError[show] })),
      },
    ],
    marks: [{ x: picked.at[0], y: picked[show], colour: 'ink', label: readingOf(picked, show)[0] }],
    height: up ? 240 : 380,
  };
}
