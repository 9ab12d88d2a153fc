<script lang="ts">
  import { type NumberRange, writeNumber } from '../../figures/parameters/number-text';
  import NumberField from './NumberField.svelte';

  interface Props {
    parameter: NumberRange & { label: string; symbol?: string; hint?: string; stops?: number[] };
    value: number;
    onchange(value: number): void;
  }

  const { parameter, value, onchange }: Props = $props();
  const id = $props.id();
  const { label, symbol, hint, stops } = $derived(parameter);
  const track = $derived(stops ? { min: 0, max: stops.length - 1, step: 1 } : parameter);
  const position = $derived(
    stops
      ? Math.max(
          0,
          stops.findLastIndex((stop) => stop <= value),
        )
      : value,
  );
</script>

<div class="control">
  <div class="control-head">
    <label for={id}>
      {label}{#if symbol}&nbsp;<i class="symbol">{symbol}</i>{/if}
    </label>
    <NumberField label="{label}, typed" range={parameter} {value} {onchange} />
  </div>
  <input
    {id}
    type="range"
    autocomplete="off"
    min={track.min}
    max={track.max}
    step={track.step}
    value={position}
    aria-valuetext={writeNumber(value)}
    aria-describedby={hint && `${id}-hint`}
    style:--filled={(position - track.min) / (track.max - track.min)}
    oninput={({ currentTarget: { valueAsNumber } }) => onchange(stops ? stops[valueAsNumber] : valueAsNumber)}
  />
  {#if hint}<p class="hint" id="{id}-hint">{hint}</p>{/if}
</div>
