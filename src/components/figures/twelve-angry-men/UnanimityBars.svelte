<!-- For each round, the share of juries that are unanimous: right ones rise from the line and wrong ones hang below it. -->
<script lang="ts">
  import { percent } from '../../../figures/format';

  const { rounds }: { rounds: { right: number; wrong: number }[] } = $props();
  const label = $derived(
    rounds.map(({ right, wrong }, round) => `Round ${round}: ${percent(right)} all right, ${percent(wrong)} all wrong.`).join(' '),
  );
</script>

<div class="unanimity" role="img" aria-label={label}>
  <div class="round names">
    <span class="ink-yes">all right</span><span class="ink-no">all wrong</span><span>Round</span>
  </div>
  {#each rounds as { right, wrong }, round (round)}
    <div class="round">
      <div class="up ink-yes">{percent(right)}<i style:--share={right}></i></div>
      <div class="down ink-no"><i style:--share={wrong}></i>{percent(wrong)}</div>
      <span>{round}</span>
    </div>
  {/each}
</div>

<style>
  .unanimity {
    display: flex;
    color: var(--muted);
    font-size: 0.87em;
    text-align: center;
    --reach: calc(var(--lines-height) / 2);
  }

  .round {
    display: grid;
    flex: 1;
    grid-template-rows: repeat(2, calc(var(--reach) + 1.5em)) auto;
    min-width: 0;
  }

  .names {
    flex: 0 0 3.4em;
    align-items: center;
    line-height: 1.2;
    text-align: left;
  }

  .up {
    align-content: end;
    border-bottom: 1px solid var(--context);
  }

  i {
    display: block;
    height: calc(var(--share) * var(--reach));
    margin-inline: 14%;
    background: var(--yes);
    transition: height 0.25s;
  }

  .down i {
    background: color-mix(in srgb, var(--no) 18%, var(--paper));
    box-shadow: inset 0 0 0 1px var(--no);
  }
</style>
