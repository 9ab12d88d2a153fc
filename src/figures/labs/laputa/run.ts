// One run of the network in the editor.
import { deriveSeed, mapJob, societyJob, type Job, type SocietyTrace } from '../../../engine';
import type { Table } from '../../declaration';
import { counted } from '../../format';
import type { Plot } from '../../plot';
import { summariseStep, type Story } from '../../society/narrate';
import { credencePlot, thinned, trustPlot } from '../../society/plots';
import { trustPlot as trustCurvePlot, trustHistory } from '../../society/trust-plot';
import { claimOf } from '../../society/words';
import { castOf, pickIn, societyOf, type Cast, type Picked } from './cast';
import type { Settings } from './parameters';

export const MOST_ROWS = 20_000;
/** A trace of more entries than this leaves the worker in typed arrays, which are copied whole. */
const MOST_PLAIN = 20_000;
/** Until it ends, a run reports only as many of its first steps as make this many entries. */
const MOST_IN_DRAFT = 1_000_000;
const MOST_POINTS = 100;

export interface Run extends Story {
  mode: 'run';
  cast: Cast;
  pick: Picked;
  /** The step in view. */
  step: number;
}

const ROW_TYPES = {
  credence: Float64Array,
  inquiryTrust: Float32Array,
  trust: Float32Array,
  messages: Int8Array,
  inquiries: Int8Array,
};

/** The same luck as trial `run` of a batch with the same seed. */
export function runJob({ network, steps, learn, seed, run }: Settings): Job<SocietyTrace> {
  const society = societyOf(castOf(network), steps, learn);
  const job = societyJob({ ...society, seed: deriveSeed(seed, run - 1) });
  const perStep = society.inquirers.length + society.links.length;
  if (perStep * steps <= MOST_PLAIN) return job;
  return mapJob(job, (trace) => {
    const length = trace.credence.length > steps ? Infinity : Math.ceil(MOST_IN_DRAFT / perStep);
    const tables = Object.entries(ROW_TYPES).map(([name, Row]) => [
      name,
      trace[name as keyof typeof ROW_TYPES].slice(0, length).map((row) => new Row(row)),
    ]);
    return { ...trace, ...Object.fromEntries(tables) };
  });
}

export function runOf({ network, step, who, from }: Settings, trace: SocietyTrace): Run {
  const cast = castOf(network);
  return {
    mode: 'run',
    cast,
    names: cast.members.map(({ name }) => name),
    links: cast.ties,
    trace,
    pick: pickIn(cast, who, from),
    step: Math.min(step, trace.credence.length - 1),
  };
}

export function describeRun({ trace, step }: Run, { steps }: Settings): string {
  const last = trace.credence.length - 1;
  if (last < steps) return `The first ${counted(last, 'step')} of this run can be watched so far.`;
  return step === last ? summariseStep(trace, last) : `${summariseStep(trace, step)} ${summariseStep(trace, last)}`;
}

/** Evenly spread, and always with the last. */
function sampled<Item>(items: Item[], most: number): Item[] {
  return items.length <= most ? items : [...thinned(items.slice(0, -1), most - 1), ...items.slice(-1)];
}

export function runTable({ cast, names, links, trace }: Run, { rows }: Settings): Table {
  const stepsFor = (width: number): number[] =>
    sampled([...trace.credence.keys()], Math.max(1, Math.floor(MOST_ROWS / width)));
  const said = (message: number): string => (message ? claimOf(message) : '');
  const who = (at: number): [number, string] => [cast.members[at].id, names[at]];
  if (rows === 'links') {
    return {
      columns: ['Step', 'Speaker', 'Speaker name', 'Listener', 'Listener name', 'Message', 'Trust'],
      rows: stepsFor(links.length).flatMap((step) =>
        links.map(({ from, to }, at) => [
          step,
          ...who(from),
          ...who(to),
          said(trace.messages[step][at]),
          trace.trust[step][at],
        ]),
      ),
    };
  }
  return {
    columns: ['Step', 'Inquirer', 'Name', 'Credence', 'Inquiry result', 'Trust in inquiry'],
    rows: stepsFor(names.length).flatMap((step) =>
      names.map((_, at) => [
        step,
        ...who(at),
        trace.credence[step][at],
        said(trace.inquiries[step][at]),
        trace.inquiryTrust[step][at],
      ]),
    ),
  };
}

/** The picked link; failing that the first on which the picked inquirer listens, or else her own inquiry. */
function curvePlot({ cast, names, links, trace, pick, step }: Run): Plot {
  const listener = pick.member ?? links.at(0)?.to ?? 0;
  const { activity, inquiryTrust, inquiryStrength } = cast.members[listener];
  const isInquiring = pick.member !== undefined && activity > 0;
  const link = pick.tie ?? (isInquiring ? -1 : links.findIndex(({ to }) => to === listener));
  const tie = link < 0 ? undefined : cast.ties[link];
  const start = { mean: tie?.trust ?? inquiryTrust, strength: tie?.strength ?? inquiryStrength };
  const plot = trustCurvePlot(
    trustHistory(trace, { start, listener, link: tie && link }, step),
    tie ? names[tie.from] : 'inquiry',
  );
  return { ...plot, y: { ...plot.y, title: `How plausible to ${names[listener]}` }, height: 220, half: true };
}

export function runPlots(run: Run): Record<string, Plot> {
  const lightened = (plot: Plot): Plot => ({
    ...plot,
    height: 220,
    series: plot.series.map((series) => ({ ...series, points: sampled(series.points, MOST_POINTS + 1) })),
  });
  return {
    credence: lightened(credencePlot(run, run.step, run.pick.member)),
    trust: lightened(trustPlot(run, run.step, run.pick.member)),
    curve: curvePlot(run),
  };
}
