<!-- A person in an SVG, about 24 units across. Yes is solid with a tick, no is hollow with a cross. -->
<script lang="ts">
  interface Props {
    x?: number;
    y?: number;
    scale?: number;
    /** Undefined for someone who has not taken a side. */
    side?: 'yes' | 'no';
  }

  const { x = 0, y = 0, scale = 1, side }: Props = $props();
</script>

<g class="person {side ?? 'undecided'}" transform="translate({x} {y}) scale({scale})">
  <circle cy="-9" r="5.5" />
  <path d="M-10.5 13v-4.5a10.5 10 0 0 1 21 0V13a1.5 1.5 0 0 1-1.5 1.5h-18A1.5 1.5 0 0 1-10.5 13z" />
  {#if side}<path class="sign" d={side === 'yes' ? 'M-4 7.2l2.8 2.8 5.2-6' : 'M-3 4.2l6 6m0-6l-6 6'} />{/if}
</g>

<style>
  .person {
    fill: var(--rule);
    stroke: var(--context);
    stroke-width: 1.4;
    stroke-linecap: round;
    stroke-linejoin: round;
    transition:
      fill 0.35s,
      stroke 0.35s;
  }

  .yes {
    fill: var(--yes);
    stroke: var(--yes);
  }

  .no {
    fill: color-mix(in srgb, var(--no) 12%, var(--paper));
    stroke: var(--no);
  }

  .sign {
    fill: none;
    stroke-width: 1.9;
  }

  .yes .sign {
    stroke: var(--paper);
  }
</style>
