<script lang="ts">
  import { onMount } from 'svelte';
  import CopyButton from '../frame/CopyButton.svelte';
  import { bibtexCitation, plainCitation, type CitedPage } from './citation';

  const { page, builtAddress }: { page: CitedPage; builtAddress: string } = $props();
  // A build can be served from anywhere, so the browser has the last word on the address.
  let liveAddress: string | undefined = $state();
  const address = $derived(liveAddress ?? builtAddress);
  const forms = $derived([
    { name: 'citation', text: plainCitation(page, address) },
    { name: 'BibTeX', text: bibtexCitation(page, address) },
  ]);

  onMount(() => (liveAddress = location.origin + location.pathname));
</script>

{#each forms as { name, text } (name)}
  <div class="form">
    <p class={{ code: name === 'BibTeX' }}>{text}</p>
    {#if liveAddress}<CopyButton label="Copy {name}" text={() => text} />{/if}
  </div>
{/each}

<style>
  .form {
    margin-bottom: 1rem;
  }

  p {
    margin: 0;
    padding: 0.7rem 0.9rem;
    border-radius: 0.45rem;
    background: var(--wash);
    font: 0.88rem/1.5 var(--sans);
    overflow-wrap: anywhere;
  }

  .code {
    font: 0.8rem/1.5 monospace;
    white-space: pre-wrap;
  }
</style>
