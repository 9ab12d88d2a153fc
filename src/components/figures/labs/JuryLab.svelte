<script lang="ts">
  import declaration from '../../../figures/labs/jury-lab.figure';
  import { LiveFigure, type FigureProps } from '../../../runtime/live-figure.svelte';
  import EstimateView from '../../labs/jury/EstimateView.svelte';
  import LabControls from '../../labs/jury/LabControls.svelte';
  import StageHead from '../../labs/jury/StageHead.svelte';
  import SweepView from '../../labs/jury/SweepView.svelte';
  import WatchView from '../../labs/jury/WatchView.svelte';
  import LabFrame from '../../labs/LabFrame.svelte';

  const props: FigureProps = $props();
  const figure = new LiveFigure(declaration, () => props);
  const { result, shown } = $derived(figure);
</script>

<LabFrame {figure}>
  <StageHead {figure} />
  <div class="view">
    {#if 'trace' in result}
      <WatchView {figure} {...result} />
    {:else if shown.show === 'sweep'}
      <SweepView {figure} {...result} />
    {:else if result.points[0].present}
      <EstimateView jurors={shown.group} present={result.points[0].present} pinned={result.points[0].pinned} />
    {/if}
  </div>
  {#snippet controls()}<LabControls {figure} />{/snippet}
</LabFrame>

<style>
  @media (min-width: 60rem) {
    .view {
      min-height: 27rem;
    }
  }
</style>
