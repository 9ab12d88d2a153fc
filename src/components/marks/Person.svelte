<!-- A person in an SVG, about 24 units across. Yes is solid with a tick, no is hollow with a cross. -->
<script lang="ts">
  import { PERSON } from './shapes';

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
  <circle cy={PERSON.head.cy} r={PERSON.head.r} />
  <path d={PERSON.body} />
  {#if side}<path class="sign" d={PERSON.signs[side]} />{/if}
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
    fill: var(--no-tint);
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
