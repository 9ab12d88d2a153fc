<script lang="ts">
  import { percent } from '../../../figures/format';
  import { roundedUp } from '../../../figures/labs/jury/curve';
  import { short } from '../../../figures/labs/jury/kinds';
  import { MEASURES, type MeasureKey } from '../../../figures/labs/jury/measures';
  import type { Point } from '../../../figures/labs/jury/result';
  import { SWEEPABLES } from '../../../figures/labs/jury/sweepables';
  import { valuesAlong, type SweepAxis } from '../../../figures/labs/sweep';
  import { DELTA_SIDES } from '../../../figures/plot';
  import type { MapScale } from '../../charts/heat-map';
  import HeatMap from '../../charts/HeatMap.svelte';

  interface Props {
    axes: SweepAxis[];
    points: Point[];
    measure: MeasureKey;
    picked: number;
    onpick(point: number): void;
    onopen(): void;
  }

  const { axes, points, measure, picked, onpick, onopen }: Props = $props();
  const [x, y] = $derived(
    axes.map((axis) => {
      const sweepable = SWEEPABLES[axis.over];
      return { title: sweepable.label, values: valuesAlong(axis, sweepable), format: short };
    }),
  );
  const columns = $derived(x.values.length);
  const values = $derived(points.map(({ present }) => present && MEASURES[measure].value(present)));
  const cells = $derived(y.values.map((_, row) => values.slice(row * columns, (row + 1) * columns)));
  const reach = $derived(roundedUp(Math.max(0.01, ...values.map((value = 0) => Math.abs(value)))));

  const scale: MapScale = $derived.by(() => {
    if (measure === 'delta') {
      return {
        title: 'Δ',
        above: { colour: 'talk', name: DELTA_SIDES.above },
        below: { colour: 'vote', name: DELTA_SIDES.below },
        steps: [0.02, 0.1, 0.2, 0.5].map((share) => share * reach),
        format: (value) => `${value > 0 ? '+' : ''}${short(value).replace('-', '−')}`,
      };
    }
    const isAccuracy = ['voting', 'talking', 'best'].includes(measure);
    const top = isAccuracy ? 1 : reach;
    return {
      title: MEASURES[measure].label,
      above: isAccuracy ? { colour: 'yes', name: 'mostly right' } : { colour: 'ink', name: 'more' },
      below: isAccuracy ? { colour: 'no', name: 'mostly not' } : { colour: 'muted', name: 'fewer' },
      centre: top / 2,
      steps: [0.1, 0.2, 0.3, 0.4].map((share) => share * top),
      format: measure === 'rounds' ? short : (value) => percent(value, top < 0.1 ? 1 : 0),
    };
  });
</script>

<HeatMap
  {x}
  {y}
  {cells}
  {scale}
  height={22}
  picked={{ column: picked % columns, row: Math.floor(picked / columns) }}
  onpick={({ column, row }) => onpick(row * columns + column)}
  {onopen}
/>
