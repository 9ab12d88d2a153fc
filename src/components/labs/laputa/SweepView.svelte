<!-- A sweep as a curve, or as a map with the curve of one row under it. -->
<script lang="ts">
  import { brief, decimal, percent } from '../../../figures/format';
  import { MEASURES, readingOf } from '../../../figures/labs/laputa/measures';
  import type { Settings } from '../../../figures/labs/laputa/parameters';
  import { batchAt, placeInWords, type Sweep, sweepGrid } from '../../../figures/labs/laputa/sweep';
  import { OUTCOME_LABELS } from '../../../figures/society/words';
  import type { MapScale } from '../../charts/heat-map';
  import HeatMap from '../../charts/HeatMap.svelte';
  import Plot from '../../charts/Plot.svelte';
  import type { Lab } from './editor.svelte';

  const { figure, sweep, onopen }: { figure: Lab; sweep: Sweep; onopen(settings: Settings): void } = $props();
  const { axes, points, picked } = $derived(sweep);
  const { show } = $derived(figure.shown);
  const columns = $derived(axes[0].values.length);
  const cellOf = (place: number): { column: number; row: number } => ({
    column: place % columns,
    row: Math.floor(place / columns),
  });

  const cells = $derived.by(() => {
    const rows: number[][] = [];
    for (const point of points) {
      const { column, row } = cellOf(point.place);
      (rows[row] ??= [])[column] = point[show];
    }
    return rows;
  });

  const scale = $derived.by((): MapScale => {
    const title = MEASURES[show];
    if (show in OUTCOME_LABELS) {
      return { title, above: { colour: 'ink', name: 'more often' }, steps: [0.05, 0.25, 0.5, 0.75], format: percent };
    }
    const [above, below] = show === 'vValue' ? ['nearer the truth', 'farther from it'] : ['above half', 'below half'];
    return {
      title,
      above: { colour: 'yes', name: above },
      below: { colour: 'no', name: below },
      steps: [0.05, 0.15, 0.25, 0.35],
      ...(show !== 'vValue' && { centre: 0.5, format: show === 'finalCredence' ? decimal : percent }),
    };
  });

  const open = (): void => onopen(batchAt(sweepGrid(figure.shown)[picked.place]));
</script>

{#if axes.length > 1}
  <HeatMap
    x={{ ...axes[0], format: brief }}
    y={{ ...axes[1], format: brief }}
    {cells}
    {scale}
    picked={cellOf(picked.place)}
    onpick={({ column, row }) => figure.set({ point: row * columns + column })}
    onopen={open}
    height={17}
  />
{/if}
<div class="curve"><Plot {figure} name="sweep" /></div>
<div class="point" data-no-export>
  <input
    type="range"
    autocomplete="off"
    aria-label="Point to read off"
    aria-valuetext={placeInWords(sweep, picked)}
    min="0"
    max={columns - 1}
    value={picked.place % columns}
    style:--filled={(picked.place % columns) / Math.max(1, columns - 1)}
    oninput={({ currentTarget }) =>
      figure.set({ point: cellOf(picked.place).row * columns + currentTarget.valueAsNumber })}
  />
  <span>At {placeInWords(sweep, picked)}: <b>{readingOf(picked, show).join(' ± ')}</b></span>
  <button type="button" onclick={open}>Open this batch</button>
</div>

<style>
  .curve {
    margin-top: 1rem;
  }

  .point {
    margin-top: 0.4rem;
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    align-items: center;
    gap: 0.3rem 1rem;
  }

  b {
    white-space: nowrap;
  }
</style>
