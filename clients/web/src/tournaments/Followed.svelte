<!-- @component Keeps the tournament in the address up to date, and shows its children once it has arrived. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { follow } from '../api/following.svelte';
  import Missing from '../pages/Missing.svelte';
  import Pending from '../pieces/Pending.svelte';
  import { readCode } from '../setup/plan';
  import { t } from '../state/messages.svelte';
  import { router } from '../state/router.svelte';
  import { LiveTournament } from './live.svelte';
  import { notePage } from './returning';
  import type { Tournament } from './types';

  let { children }: { children: Snippet<[LiveTournament, Tournament]> } = $props();

  const id = readCode(router.parts[1] ?? '');
  const live = new LiveTournament(id ?? '');

  if (id) {
    follow(live);
    notePage(id);
  }
</script>

<svelte:head><title>{live.view?.name ?? t('tournament')} · Tapete</title></svelte:head>

{#if !id}
  <Missing text={t('join-bad-code')} />
{:else if live.isMissing}
  <Missing text={t('refused-no_such_tournament')} />
{:else if live.view}
  {@render children(live, live.view)}
{:else}
  <Pending error={live.failure} />
{/if}
