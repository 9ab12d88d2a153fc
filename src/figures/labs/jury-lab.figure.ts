import { defineFigure } from '../declaration';
import type { Plot } from '../plot';
import { curveOf } from './jury/curve';
import { describeLab } from './jury/describe';
import { labJobs } from './jury/jobs';
import { checkLab } from './jury/limits';
import { PRESETS } from './jury/presets';
import { labResult } from './jury/result';
import { axesOf, PARAMETERS } from './jury/settings';
import { labTable } from './jury/table';

export default defineFigure({
  slug: 'jury-lab',
  title: 'Your jury',
  page: 'labs/jury/',
  parameters: PARAMETERS,
  presets: PRESETS,
  check: checkLab,
  jobs: labJobs,
  showsPartial: true,
  result: labResult,
  describe: describeLab,
  table: labTable,
  plots: (result, settings): Record<string, Plot> =>
    'points' in result && axesOf(settings).length === 1
      ? { curve: curveOf(result, settings.sweep[0], settings.measure) }
      : {},
});
