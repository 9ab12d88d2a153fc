<!-- What the marks of a `SocietyMap` mean. -->
<script lang="ts">
  import Inquirer from './Inquirer.svelte';
  import Message from './Message.svelte';
</script>

<ul aria-label="Key">
  <li>
    <svg viewBox="0 0 24 24" aria-hidden="true"><Inquirer x={12} y={12} radius={11.5} credence={0.7} /></svg>credence
  </li>
  {#each [1, -1] as says (says)}
    <li>
      <svg viewBox="0 0 24 24" aria-hidden="true"><Message {says} at={{ x: 12, y: 12 }} radius={8} /></svg>
      {says > 0 ? '“p”' : '“not-p”'}
    </li>
  {/each}
  <li><svg viewBox="0 0 24 24" aria-hidden="true"><path class="trust" d="M0 12h24" /></svg>trusted</li>
  <li><svg viewBox="0 0 24 24" aria-hidden="true"><path class="distrust" d="M0 12h24" /></svg>distrusted</li>
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0 0.9em;
    margin: 0.3em 0 0;
    padding: 0;
    color: var(--muted);
    font-size: 0.86em;
    list-style: none;
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.25em;
    margin: 0;
  }

  svg {
    width: 1.5em;
    height: 1.5em;
  }

  path {
    stroke: var(--trust);
    stroke-width: 2.5;
  }

  .distrust {
    stroke: var(--muted);
    stroke-dasharray: 6 3;
  }
</style>
