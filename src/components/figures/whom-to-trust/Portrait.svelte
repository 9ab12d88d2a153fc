<!-- One person among text, 2.2 em tall. -->
<script lang="ts">
  import Person from '../../marks/Person.svelte';

  /** Positive for someone on the side of p, negative for not-p. */
  const { leaning = 0 }: { leaning?: number } = $props();
</script>

<svg viewBox="-12 -16 24 32" aria-hidden="true">
  <Person side={leaning > 0 ? 'yes' : leaning < 0 ? 'no' : undefined} />
</svg>

<style>
  svg {
    display: block;
    flex: none;
    width: 1.65em;
    height: 2.2em;
  }
</style>
