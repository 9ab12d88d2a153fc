<script lang="ts">
  import { groupAt } from '../../../figures/vote-or-talk/contest';
  import declaration from '../../../figures/vote-or-talk/delta-by-size.figure';
  import { LiveFigure, type FigureProps } from '../../../runtime/live-figure.svelte';
  import Plot from '../../charts/Plot.svelte';
  import FigureFrame from '../../frame/FigureFrame.svelte';
  import SizePicker from './SizePicker.svelte';

  const props: FigureProps = $props();
  const figure = new LiveFigure(declaration, () => props);
  const { points, picked } = $derived(figure.result);
</script>

<FigureFrame {figure}>
  <div class="side-by-side">
    <Plot {figure} name="accuracy" />
    <Plot {figure} name="delta" />
  </div>
  {#snippet controls()}
    <SizePicker
      sizes={points.map(({ size }) => size)}
      size={picked.size}
      group={groupAt(picked.size, figure.shown)}
      onchange={(n) => figure.set({ n })}
    />
  {/snippet}
</FigureFrame>
