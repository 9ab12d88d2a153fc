import { whole } from '../../format';
import { checked, headcount } from '../../parameters/group';
import { messageOf, quoted } from '../../parameters/parameter';
import { checkSweep, type SweepAxis } from '../sweep';
import { PRECISIONS, type Scenario } from './scenario';
import { axesOf, comparedIn, type LabSettings } from './settings';
import { missingAxis, placesOf, SWEEPABLES, varied } from './sweepables';

/** Bounds the size of one jury's record, and how long a worker can be deaf to new settings. */
export const MOST_JUROR_ROUNDS = 101_000;
/** In weighings: one juror weighing one vote, about 60 ns. So this is some ten minutes of one core. */
export const MOST_WORK = 10e9;

/** Measured on the paper's groups. A jury that hangs takes longer, and can be stopped. */
const USUAL_VARIANCE = 0.05;
const USUAL_ROUNDS = 3;
const POOLED_JUROR_COST = 0.3;
const SET_UP_COST_OF_A_KIND = 5000;
/** The engine's own thresholds: the fewest juries it runs, and the most tables with which it pools votes. */
const LEAST_RUNS_TIMES_ERROR = 10;
const MOST_TABLES = 4096;

/** A forecast of one estimate's cost, in weighings. */
function workOf({ group, impressions, limit }: Scenario, precision: number): number {
  const size = headcount(group);
  const kinds = Array.isArray(group) ? group : [];
  const tables = new Set(kinds.map((kind) => kind.secondOrderStart)).size * kinds.length;
  const isPooled = tables > 0 && tables <= MOST_TABLES && impressions === 'fresh';
  const juries = Math.max(LEAST_RUNS_TIMES_ERROR / precision, USUAL_VARIANCE / precision ** 2);
  const round = 2 + (isPooled ? POOLED_JUROR_COST * size : size ** 2);
  return SET_UP_COST_OF_A_KIND * kinds.length + juries * Math.min(limit + 1, USUAL_ROUNDS) * round;
}

function checkLength(size: number, rounds: number): void {
  if (size * rounds <= MOST_JUROR_ROUNDS) return;
  throw new RangeError(
    `The limit on jurors × rounds is ${whole(MOST_JUROR_ROUNDS)}, so ${whole(size)} jurors can talk for ` +
      `${whole(Math.floor(MOST_JUROR_ROUNDS / size))} rounds, not ${whole(rounds)}.`,
  );
}

function checkAxes(scenario: Scenario, axes: SweepAxis[]): void {
  checkSweep(axes, SWEEPABLES);
  const missing = missingAxis(scenario, axes);
  if (missing) {
    throw new RangeError(
      `${quoted(SWEEPABLES[missing.over].label)} does not apply to these jurors. Sweep something else.`,
    );
  }
  const keys = axes.map(({ over }) => over);
  if (keys.some((key) => /^n\d/.test(key)) && keys.some((key) => key === 'n' || key === 'share')) {
    throw new RangeError('The number of one kind cannot be swept along with the jury’s size or a share of it.');
  }
}

/** Gives up at the limit, so that a huge sweep is refused as quickly as a small one is let through. */
function fits(settings: LabSettings, precision?: number): boolean {
  const scenarios = comparedIn(settings);
  let work = 0;
  for (const { settings: changes } of placesOf(axesOf(settings))) {
    for (const scenario of scenarios) {
      const point = varied(scenario, changes);
      try {
        checked(point.group);
      } catch (cause) {
        throw new RangeError(`The sweep goes too far. ${messageOf(cause)}`, { cause });
      }
      checkLength(headcount(point.group), point.limit);
      work += workOf(point, scenario === settings ? (precision ?? point.precision) : point.precision);
      if (work > MOST_WORK) return false;
    }
  }
  return true;
}

export function checkLab(settings: LabSettings): void {
  const { show, group, limit, until } = settings;
  if (show === 'one') return checkLength(headcount(group), Math.max(limit, until));
  checkAxes(settings, axesOf(settings));
  if (fits(settings)) return;
  const coarser = PRECISIONS.filter((precision) => precision > settings.precision);
  const enough = fits(settings, coarser.at(-1)) && coarser.find((precision) => fits(settings, precision));
  throw new RangeError(
    `This is past the limit on total work, ${MOST_WORK / 1e9} billion weighings. ` +
      (enough
        ? `A precision of ${enough} would fit.`
        : `Try fewer points or fewer jurors${settings.pin ? ', or unpin' : ''}.`),
  );
}
