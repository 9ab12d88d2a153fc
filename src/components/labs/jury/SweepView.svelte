<!-- A curve or a map, and the one point of it that is picked. -->
<script lang="ts">
  import { brief } from '../../../figures/format';
  import { MEASURES, reading } from '../../../figures/labs/jury/measures';
  import type { Estimates } from '../../../figures/labs/jury/result';
  import { scenarioOf } from '../../../figures/labs/jury/scenario';
  import { placesOf, SWEEPABLES, varied } from '../../../figures/labs/jury/sweepables';
  import Plot from '../../charts/Plot.svelte';
  import type { JuryLab } from './lab';
  import SweepMap from './SweepMap.svelte';

  const { figure, points, picked }: Estimates & { figure: JuryLab } = $props();
  const { sweep: axes, measure } = $derived(figure.shown);
  const { at, present, pinned } = $derived(points[picked]);
  const place = $derived(axes.map(({ over }, axis) => `${SWEEPABLES[over].label}: ${brief(at[axis])}`).join('. '));
  const findings = $derived.by(() => {
    if (!present) return 'Not reached yet';
    const name = measure === 'delta' ? 'Δ =' : `${MEASURES[measure].label}:`;
    const before = pinned ? ` (pinned ${reading(MEASURES[measure], pinned)})` : '';
    const hung = measure === 'hung' ? '' : `, hung ${MEASURES.hung.format(present.hung)}`;
    return `${name} ${reading(MEASURES[measure], present)}${before}${hung}`;
  });

  function open(): void {
    const scenario = varied(scenarioOf(figure.shown), placesOf(axes)[picked].settings);
    figure.set({ ...scenario, show: 'many' });
  }
</script>

{#if axes.length === 2}
  <SweepMap {axes} {points} {measure} {picked} onpick={(point) => figure.set({ point })} onopen={open} />
{:else}
  <Plot {figure} name="curve" />
  <div class="picker" data-no-export>
    <input
      type="range"
      autocomplete="off"
      aria-label={figure.declaration.parameters.point.label}
      aria-valuetext="{place}. {findings}"
      min="0"
      max={points.length - 1}
      value={picked}
      style:--filled={picked / (points.length - 1)}
      oninput={(event) => figure.set({ point: event.currentTarget.valueAsNumber })}
    />
  </div>
{/if}
<div class="readout">
  <p><span>{place}.</span> <b>{findings}</b></p>
  <button type="button" class="chip" data-no-export onclick={open}>Open point</button>
</div>

<style>
  /* The thumb's centre runs along the chart's own axis. */
  .picker {
    margin-inline: 35px 9px;
  }

  .readout {
    display: flex;
    align-items: center;
    gap: 1em;
    margin-top: 0.3em;
    font-size: 0.92em;
  }

  p {
    flex: 1;
    margin: 0;
  }

  span {
    display: block;
    color: var(--muted);
  }
</style>
