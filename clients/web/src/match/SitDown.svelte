<!-- @component A name, and then a seat. A made-up name would tell the host nothing, so one must be given. -->
<script lang="ts">
  import NameForm from '../pieces/NameForm.svelte';
  import { explain, t } from '../state/messages.svelte';
  import type { Sitting } from './sitting.svelte';

  let { sitting }: { sitting: Sitting } = $props();
</script>

<NameForm action={t('web-sit')} enter={() => sitting.live.join().then(() => '', explain)} />
