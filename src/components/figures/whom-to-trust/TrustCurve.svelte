<script lang="ts">
  import declaration, { RESULTS } from '../../../figures/whom-to-trust/trust-curve.figure';
  import { type FigureProps, LiveFigure } from '../../../runtime/live-figure.svelte';
  import Plot from '../../charts/Plot.svelte';
  import Playback from '../../controls/Playback.svelte';
  import FigureFrame from '../../frame/FigureFrame.svelte';

  const props: FigureProps = $props();
  const figure = new LiveFigure(declaration, () => props);
</script>

<FigureFrame {figure}>
  <div class="pair">
    <Plot {figure} name="trust" />
    <Plot {figure} name="belief" />
  </div>
  {#snippet controls()}
    <Playback
      unit="Result"
      value={figure.settings.results}
      last={RESULTS}
      milliseconds={800}
      isOnScreen={figure.isOnScreen}
      onchange={(results) => figure.set({ results })}
    />
  {/snippet}
</FigureFrame>

<style>
  .pair {
    display: grid;
    gap: 0.4em 1.5em;
  }

  @media print, (min-width: 40.01rem) {
    .pair {
      grid-template-columns: 1fr 1fr;
    }
  }
</style>
