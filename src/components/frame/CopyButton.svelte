<!-- Copies text, or shows it to be copied by hand where the clipboard is blocked. -->
<script lang="ts">
  interface Props {
    label: string;
    /** Undefined if there is nothing to copy, in which case `otherwise` is shown. */
    text(): string | undefined;
    otherwise?: string;
  }

  const { label, text, otherwise }: Props = $props();
  let outcome: 'copied' | 'blocked' | 'impossible' | undefined = $state();

  async function copy(): Promise<void> {
    const content = text();
    if (content === undefined) return void (outcome = 'impossible');
    try {
      await navigator.clipboard.writeText(content);
      outcome = 'copied';
      setTimeout(() => (outcome = undefined), 2000);
    } catch {
      outcome = 'blocked';
    }
  }
</script>

<button type="button" class="quiet" onclick={copy}>{outcome === 'copied' ? 'Copied' : label}</button>
<span class="visually-hidden" role="status">{outcome === 'copied' ? 'Copied.' : ''}</span>
{#if outcome === 'blocked'}
  <label class="note" role="alert">
    The clipboard is blocked here. Copy this by hand:
    <input type="text" readonly value={text()} onfocus={(event) => event.currentTarget.select()} />
  </label>
{:else if outcome === 'impossible' && text() === undefined}
  <p class="note" role="alert">{otherwise}</p>
{/if}
