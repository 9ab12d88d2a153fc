<!-- A bare slider, whose track is filled as far as its thumb. -->
<script lang="ts">
  interface Props {
    min?: number;
    max: number;
    step?: number;
    value: number;
    onchange(value: number): void;
    /** Its accessible name, unless a <label> points at `id`. */
    label?: string;
    id?: string;
    valueText?: string;
    describedBy?: string;
  }

  const { min = 0, max, step = 1, value, onchange, label, id, valueText, describedBy }: Props = $props();
</script>

<input
  {id}
  type="range"
  autocomplete="off"
  {min}
  {max}
  {step}
  {value}
  aria-label={label}
  aria-valuetext={valueText}
  aria-describedby={describedBy}
  style:--filled={max > min ? (value - min) / (max - min) : 0}
  oninput={(event) => onchange(event.currentTarget.valueAsNumber)}
/>
