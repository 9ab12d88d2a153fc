<!-- Something that went wrong, with the one thing to do about it. -->
<script lang="ts">
  const { text, action = 'Dismiss', onclick }: { text: string; action?: string; onclick(): void } = $props();
</script>

<div class="note" role="alert">
  <p>{text}</p>
  <button type="button" class="quiet" {onclick}>{action}</button>
</div>
