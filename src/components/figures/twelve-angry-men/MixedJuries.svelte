<script lang="ts">
  import { whole } from '../../../figures/format';
  import declaration from '../../../figures/twelve-angry-men/mixed-juries.figure';
  import { LiveFigure, type FigureProps } from '../../../runtime/live-figure.svelte';
  import Plot from '../../charts/Plot.svelte';
  import FigureFrame from '../../frame/FigureFrame.svelte';
  import Panels from './Panels.svelte';
  import UnanimityBars from './UnanimityBars.svelte';

  const props: FigureProps = $props();
  const figure = new LiveFigure(declaration, () => props);
  const { runs, rounds } = $derived(figure.result);
</script>

<FigureFrame {figure}>
  <Panels
    titles={['Stopping at the first unanimous vote', `Never stopping: ${whole(runs)} juries of ${figure.shown.n}`]}
  >
    {#snippet first()}<Plot {figure} name="sizes" />{/snippet}
    {#snippet second()}<UnanimityBars {rounds} />{/snippet}
  </Panels>
</FigureFrame>
