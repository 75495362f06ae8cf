<script lang="ts">
  import type { Schemas } from '../../api/types';
  import { t } from '../../state/messages.svelte';

  let { fault }: { fault: Schemas['ScriptFault'] } = $props();

  const detail = $derived(fault.function ? `${fault.function}: ${fault.message}` : fault.message);
</script>

<p class="panel fault wrapped">
  {fault.line ? t('script-fault-line', { line: String(fault.line), detail }) : t('script-fault', { detail })}
</p>
