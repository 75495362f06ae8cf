<!-- @component An entrant's name on one line. -->
<script lang="ts">
  import Name from '../pieces/Name.svelte';
  import { t } from '../state/messages.svelte';
  import type { Standing } from './types';
  import { untaggedName } from './wording';

  let { row }: { row: Standing | undefined } = $props();
</script>

<Name seat={{ untagged: row ? untaggedName(row) : t('seat-removed'), tag: row?.tag }} />
