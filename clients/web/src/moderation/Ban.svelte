<script lang="ts">
  import type { Player } from '../api/types';
  import { t } from '../state/messages.svelte';
  import Act from './Act.svelte';

  let { player, isBanned, ondone }: { player: Player; isBanned: boolean; ondone: () => void } = $props();

  const request = $derived({ params: { path: { id: player.id } } });
</script>

{#if isBanned}
  <Act
    label={t('moderation-unban')}
    call={(api) => api.DELETE('/moderation/players/{id}/ban', request)}
    {ondone}
  />
{:else}
  <Act
    label={t('moderation-ban')}
    question={t('moderation-ban-confirm', { name: player.name })}
    call={(api) => api.PUT('/moderation/players/{id}/ban', request)}
    {ondone}
  />
{/if}
