<script lang="ts">
  /** A longer link makes a code too fine to scan across a room. */
  const LONGEST_LINK = 900;
  const QUIET_MILLISECONDS = 250;

  const { link }: { link: string | undefined } = $props();
  const isScannable = $derived(link !== undefined && link.length <= LONGEST_LINK);
  let hasFailed = $state(false);
  let modules: boolean[][] = $state.raw([]);
  const path = $derived(
    modules.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : ''))).join(''),
  );

  $effect(() => {
    if (!link || !isScannable) return;
    const text = link;
    const draw = (): Promise<unknown> =>
      import('uqr').then(
        ({ encode }) => (modules = encode(text, { border: 3 }).data),
        () => (hasFailed = true),
      );
    const timer = setTimeout(draw, QUIET_MILLISECONDS);
    return () => clearTimeout(timer);
  });
</script>

<div class="qr">
  {#if hasFailed}
    <p class="hint" role="alert">The QR code could not be loaded. Reload the page to try again.</p>
  {:else if isScannable}
    <svg
      viewBox="0 0 {modules.length} {modules.length}"
      role="img"
      aria-label="QR code of these settings"
      shape-rendering="crispEdges"
    >
      <rect width="100%" height="100%" fill="#fff" />
      <path d={path} fill="#000" />
    </svg>
    <p class="hint">Scan to try it on your phone</p>
  {:else}
    <p class="hint">These settings are too long for a QR code.</p>
  {/if}
</div>
