<script lang="ts">
  import declaration from '../../../figures/counting-heads/condorcet-curve.figure';
  import { LiveFigure, type FigureProps } from '../../../runtime/live-figure.svelte';
  import Plot from '../../charts/Plot.svelte';
  import FigureFrame from '../../frame/FigureFrame.svelte';

  const props: FigureProps = $props();
  const figure = new LiveFigure(declaration, () => props);
</script>

<FigureFrame {figure}>
  <Plot {figure} name="curve" />
</FigureFrame>
