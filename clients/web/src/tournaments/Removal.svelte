<!-- @component Asks the host before an entrant is removed. -->
<script lang="ts">
  import Confirm from '../pieces/Confirm.svelte';
  import { t } from '../state/messages.svelte';
  import type { LiveTournament } from './live.svelte';
  import type { Standing } from './types';
  import { nameOf } from './wording';

  let { live, row, onclose }: { live: LiveTournament; row: Standing; onclose: () => void } = $props();

  const name = $derived(nameOf(row));

  function remove() {
    void live.remove(row.entrant);
    onclose();
  }
</script>

<Confirm
  title={t('tournament-remove', { name })}
  question={t('tournament-remove-confirm', { name })}
  no={t('back')}
  yes={t('tournament-remove-yes')}
  onyes={remove}
  {onclose}
/>
