import type { LabValue } from '../../../figures/labs/jury/jobs';
import type { LabResult } from '../../../figures/labs/jury/result';
import type { LabSettings } from '../../../figures/labs/jury/settings';
import type { LiveFigure } from '../../../runtime/live-figure.svelte';

export type JuryLab = LiveFigure<LabSettings, LabValue, LabResult>;
