<script lang="ts">
  import declaration from '../../../figures/vote-or-talk/delta-by-insight.figure';
  import { LiveFigure, type FigureProps } from '../../../runtime/live-figure.svelte';
  import { scaleFor } from '../../charts/geometry';
  import Plot from '../../charts/Plot.svelte';
  import FigureFrame from '../../frame/FigureFrame.svelte';
  import LeadBars from './LeadBars.svelte';

  const props: FigureProps = $props();
  const figure = new LiveFigure(declaration, () => props);
</script>

<FigureFrame {figure}>
  <Plot {figure} name="delta" />
  <LeadBars curves={figure.result.curves} scale={scaleFor(figure)} />
</FigureFrame>
