<script lang="ts">
  import declaration from '../../../figures/polarization/two-who-agree.figure';
  import { LiveFigure, type FigureProps } from '../../../runtime/live-figure.svelte';
  import FigureFrame from '../../frame/FigureFrame.svelte';
  import Plot from '../../charts/Plot.svelte';
  import Playback from '../../controls/Playback.svelte';
  import { PAIR_STEPS } from '../../../figures/polarization/pair';
  import PairStage from './PairStage.svelte';

  const props: FigureProps = $props();
  const figure = new LiveFigure(declaration, () => props);
</script>

<FigureFrame {figure}>
  <PairStage story={figure.result} step={figure.shown.step}><Plot {figure} name="lines" /></PairStage>
  {#snippet controls()}
    <Playback
      unit="Step"
      value={figure.settings.step}
      last={PAIR_STEPS}
      onchange={(step) => figure.set({ step })}
      isOnScreen={figure.isOnScreen}
      milliseconds={1700}
    />
  {/snippet}
</FigureFrame>
