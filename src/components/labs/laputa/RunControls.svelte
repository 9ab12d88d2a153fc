<script lang="ts">
  import { whole } from '../../../figures/format';
  import { PARAMETERS } from '../../../figures/labs/laputa/parameters';
  import { MAX_LINK_LENGTH } from '../../../figures/link';
  import Control from '../../controls/Control.svelte';
  import NumberField from '../../controls/NumberField.svelte';
  import LabSection from '../LabSection.svelte';
  import type { Editor, Lab } from './editor.svelte';
  import Inspector from './Inspector.svelte';
  import ShapeControls from './ShapeControls.svelte';

  const { figure, editor }: { figure: Lab; editor: Editor } = $props();
  const { run } = $derived(figure.settings);
</script>

{#if figure.fragment === undefined}
  <p class="note spans" role="status">
    This network no longer fits in a link, which holds {whole(MAX_LINK_LENGTH)} characters. Use “Save file” to keep it.
  </p>
{/if}
<LabSection title="Starting shape" isFolded><ShapeControls {editor} /></LabSection>
<div class="beside-map spans" data-inspector>
  <LabSection title="Inquirers and links"><Inspector {editor} /></LabSection>
</div>
<LabSection title="The run">
  <Control {figure} name="steps" />
  <div class="control">
    <div class="control-head">
      <span>Run number</span>
      <button type="button" class="quiet" onclick={() => figure.set({ run: (run % PARAMETERS.run.max) + 1 })}>
        Next run
      </button>
      <NumberField label="Run number" range={PARAMETERS.run} value={run} onchange={(to) => figure.set({ run: to })} />
    </div>
    <p class="hint">Each run of a seed has its own luck: that of the same trial in a batch.</p>
  </div>
  <Control {figure} name="seed" />
  <Control {figure} name="learn" />
  <Control {figure} name="rows" />
</LabSection>

<style>
  /* A narrower screen has the inspector under the map. */
  @media not (min-width: 60rem) {
    .beside-map {
      display: none;
    }
  }
</style>
