<!-- Radio buttons laid over the seats, so that arrow keys walk round the table. -->
<script lang="ts">
  import type { Seating } from './seating';

  interface Props {
    seating: Seating;
    picked: number | undefined;
    labelOf(seat: number): string;
    onpick(seat: number): void;
  }

  const { seating, picked, labelOf, onpick }: Props = $props();
  const name = $props.id();
</script>

<div role="radiogroup" aria-label="Pick a juror" data-no-export>
  {#each seating.seats as { x, y }, seat (seat)}
    <input
      type="radio"
      autocomplete="off"
      {name}
      aria-label={labelOf(seat)}
      checked={seat === picked}
      onchange={() => onpick(seat)}
      style:left="{50 + x}%"
      style:top="{50 + y}%"
      style:width="{2 * seating.seatRadius}%"
      style:height="{2 * seating.seatRadius}%"
    />
  {/each}
</div>

<style>
  input {
    position: absolute;
    margin: 0;
    appearance: none;
    border-radius: 50%;
    translate: -50% -50%;
    cursor: pointer;
    outline-offset: 5px;
  }

  input:hover:not(:checked, :disabled) {
    box-shadow: 0 0 0 2px var(--context);
  }
</style>
