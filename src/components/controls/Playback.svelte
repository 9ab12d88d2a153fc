<!-- Play, step and scrub through a trace. -->
<script lang="ts">
  interface Props {
    /** "Round" or "Step". */
    unit: string;
    value: number;
    last: number;
    onchange(value: number): void;
    /** Playing pauses while this is false; pass `figure.isOnScreen`. */
    isOnScreen: boolean;
    milliseconds?: number;
  }

  const { unit, value, last, onchange, isOnScreen, milliseconds = 1100 }: Props = $props();
  const at = $derived(Math.min(value, last));
  let isPlaying = $state(false);

  $effect(() => {
    if (!isPlaying || !isOnScreen) return;
    const timer = setInterval(() => {
      if (at < last) onchange(at + 1);
      if (at >= last) isPlaying = false;
    }, milliseconds);
    return () => clearInterval(timer);
  });

  function togglePlay(): void {
    isPlaying = !isPlaying && last > 0;
    if (isPlaying) onchange(at >= last ? 0 : at + 1);
  }

  function goTo(position: number): void {
    isPlaying = false;
    onchange(Math.max(0, Math.min(last, position)));
  }
</script>

<div class="playback" data-no-export>
  <button type="button" class="primary" onclick={togglePlay}>
    {isPlaying ? 'Pause' : at >= last ? 'Replay' : 'Play'}
  </button>
  <button
    type="button"
    aria-label="Previous {unit.toLowerCase()}"
    aria-disabled={at === 0}
    onclick={() => goTo(at - 1)}
  >
    ‹
  </button>
  <button type="button" aria-label="Next {unit.toLowerCase()}" aria-disabled={at === last} onclick={() => goTo(at + 1)}>
    ›
  </button>
  <input
    type="range"
    autocomplete="off"
    aria-label={unit}
    min="0"
    max={last}
    value={at}
    style:--filled={last > 0 ? at / last : 0}
    oninput={(event) => goTo(event.currentTarget.valueAsNumber)}
  />
  <span class="count" aria-hidden="true"><span class="unit">{unit}</span> {at}/{last}</span>
</div>

<style>
  .playback {
    display: flex;
    align-items: center;
    gap: 0.35rem;
  }

  button {
    flex: none;
    min-width: 2.25rem;
    padding-inline: 0;
  }

  .primary {
    width: 4.5rem;
  }

  input {
    flex: 1;
    min-width: 0;
    margin-inline: 0.35rem;
  }

  .count {
    color: var(--muted);
    white-space: nowrap;
  }

  @media (max-width: 30rem) {
    .unit {
      display: none;
    }
  }

  @media print {
    .playback > :not(.count) {
      display: none;
    }
  }
</style>
