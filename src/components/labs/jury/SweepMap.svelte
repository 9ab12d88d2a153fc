<script lang="ts">
  import { brief, percent } from '../../../figures/format';
  import { roundedUp } from '../../../figures/labs/jury/curve';
  import { type MeasureKey, MEASURES } from '../../../figures/labs/jury/measures';
  import type { Point } from '../../../figures/labs/jury/result';
  import { SWEEPABLES } from '../../../figures/labs/jury/sweepables';
  import { valuesAlong } from '../../../figures/labs/sweep-grid';
  import type { SweepAxis } from '../../../figures/parameters/sweep';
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
      return { title: sweepable.label, values: valuesAlong(axis, sweepable), format: brief };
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
        format: (value) => `${value > 0 ? '+' : ''}${brief(value).replace('-', '−')}`,
      };
    }
    const title = MEASURES[measure].label;
    if (['voting', 'talking', 'best'].includes(measure)) {
      return {
        title,
        above: { colour: 'yes', name: 'mostly right' },
        below: { colour: 'no', name: 'mostly not' },
        centre: 0.5,
        steps: [0.1, 0.2, 0.3, 0.4],
        format: (value) => percent(value),
      };
    }
    return {
      title,
      above: { colour: 'ink', name: 'more' },
      steps: [0.05, 0.1, 0.2, 0.4, 0.6, 0.8].map((share) => share * reach),
      format: measure === 'rounds' ? brief : (value) => `${brief(100 * value)}%`,
    };
  });
</script>

<HeatMap
  {x}
  {y}
  {cells}
  {scale}
  height={21}
  picked={{ column: picked % columns, row: Math.floor(picked / columns) }}
  onpick={({ column, row }) => onpick(row * columns + column)}
  {onopen}
/>
