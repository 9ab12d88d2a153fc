<script lang="ts">
  /** A longer link makes a code too fine to scan across a room. */
  const LONGEST_LINK = 900;
  const QUIET_MILLISECONDS = 250;

  const { link }: { link: string | undefined } = $props();
  const isScannable = $derived(link !== undefined && link.length <= LONGEST_LINK);
  let modules: boolean[][] = $state.raw([]);
  const path = $derived(
    modules.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : ''))).join(''),
  );

  $effect(() => {
    if (!link || !isScannable) return;
    const text = link;
    const timer = setTimeout(
      async () => (modules = (await import('uqr')).encode(text, { border: 3 }).data),
      QUIET_MILLISECONDS,
    );
    return () => clearTimeout(timer);
  });
</script>

<div class="qr">
  {#if isScannable}
    <svg
      viewBox="0 0 {modules.length} {modules.length}"
      role="img"
      aria-label="QR code of these settings"
      shape-rendering="crispEdges"
    >
      <rect width="100%" height="100%" fill="#fff" />
      <path d={path} fill="#000" />
    </svg>
  {/if}
  <p class="hint">{isScannable ? 'Scan to try it on your phone' : 'These settings are too long for a QR code.'}</p>
</div>
