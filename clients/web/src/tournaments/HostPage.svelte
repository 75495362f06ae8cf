<script lang="ts">
  import { listGames } from '../games/registry';
  import Pending from '../pieces/Pending.svelte';
  import { Loaded } from '../state/loaded.svelte';
  import { t } from '../state/messages.svelte';
  import { seatsTwo } from './draft';
  import HostForm from './HostForm.svelte';

  const catalogue = new Loaded(async () => (await listGames()).filter(seatsTwo));
</script>

<svelte:head><title>{t('tournament-host-one')} · Tapete</title></svelte:head>

<div class="stack">
  <h1>{t('tournament-host-one')}</h1>
  {#if catalogue.value}<HostForm catalogue={catalogue.value} />{:else}<Pending error={catalogue.error} />{/if}
</div>

<style>
  .stack {
    gap: 0.75rem;
    max-width: 60rem;
    margin-inline: auto;
  }
</style>
