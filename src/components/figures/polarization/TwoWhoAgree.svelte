<script lang="ts">
  import declaration from '../../../figures/polarization/two-who-agree.figure';
  import { type FigureProps, LiveFigure } from '../../../runtime/live-figure.svelte';
  import PairFigure from './PairFigure.svelte';

  const props: FigureProps = $props();
  const figure = new LiveFigure(declaration, () => props);
</script>

<PairFigure {figure} />
