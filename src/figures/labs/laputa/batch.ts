// Many societies drawn from the recipe, or many runs of the network in the editor.
import { batchJob, type Batch, type Job, type Measure, type Outcome } from '../../../engine';
import type { Table } from '../../declaration';
import { chance, counted, decimal, signed } from '../../format';
import { castOf, societyOf } from './cast';
import { MEASURES, type Settings } from './parameters';
import { populationOf, recipeOf } from './recipe';

export type Estimates = Pick<Batch, Measure | 'standardError' | 'trials'>;

export const MEASURE_NAMES = Object.keys(MEASURES) as Measure[];

/** A generator, so that a sweep spells out each network only when its turn comes. */
export function* labBatchJob(settings: Settings): Job<Batch> {
  const { source, network, steps, learn, trials, seed } = settings;
  const societies = source === 'network' ? societyOf(castOf(network), steps, learn) : populationOf(settings, steps);
  yield* batchJob({ ...societies, updateTrust: learn, trials, seed });
}

/** The settings that replay a trial which ended so. Asking again gives the next such trial. */
export function exampleOf(settings: Settings, { examples }: Batch, outcome: Outcome): Settings {
  const run = 1 + (examples[outcome].find((trial) => trial >= settings.run) ?? examples[outcome][0]);
  const shape = { kind: 'batch', run, seed: settings.seed, ...recipeOf(settings) } as const;
  const network = settings.source === 'network' ? settings.network : { shape, inquirers: {}, links: {} };
  return { ...settings, mode: 'run', network, run, step: settings.steps, who: 0, from: 0 };
}

/** A value, and the two standard errors that follow its ±. */
export function readingOf(estimates: Estimates, measure: Measure): [value: string, error: string] {
  const value = estimates[measure];
  const error = 2 * estimates.standardError[measure];
  if (measure === 'vValue') return [signed(value), decimal(error, 3)];
  if (measure === 'finalCredence') return [decimal(value, 3), decimal(error, 3)];
  return [chance(value, 1), decimal(100 * error, 1)];
}

export function describeBatch(batch: Batch, { source, steps }: Settings): string {
  const trials = source === 'network' ? counted(batch.trials, 'run') : counted(batch.trials, 'society', 'societies');
  return (
    `Over ${trials} of ${counted(steps, 'step')}, the V-value is ${readingOf(batch, 'vValue').join(' ± ')}. ` +
    `The majority is right ${chance(batch.majorityBefore)} of the time before and ${chance(batch.majorityAfter)} after.`
  );
}

export function batchTable(batch: Batch): Table {
  const { credenceByStep, finalHistogram, finalHistogramError, standardError, trials } = batch;
  const bins = finalHistogram.length;
  const rows = [
    ...MEASURE_NAMES.map((measure) => [MEASURES[measure], '', '', batch[measure], standardError[measure]]),
    ...credenceByStep.map((at, step) => ['Mean credence', step, '', at.mean, at.standardError]),
    ...finalHistogram.map((share, bin) => ['Final share', '', (bin + 0.5) / bins, share, finalHistogramError[bin]]),
  ];
  return {
    columns: ['Quantity', 'Step', 'Credence bin', 'Estimate', 'Standard error', 'Trials'],
    rows: rows.map((row) => [...row, trials]),
  };
}
