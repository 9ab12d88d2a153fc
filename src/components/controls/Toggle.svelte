<script lang="ts">
  interface Props {
    parameter: { label: string; hint?: string };
    value: boolean;
    onchange(value: boolean): void;
  }

  const { parameter, value, onchange }: Props = $props();
</script>

<div class="control">
  <label class="toggle">
    <input
      type="checkbox"
      autocomplete="off"
      checked={value}
      onchange={(event) => onchange(event.currentTarget.checked)}
    />
    {parameter.label}
  </label>
  {#if parameter.hint}<p class="hint">{parameter.hint}</p>{/if}
</div>
