<!-- @component Keeps one match up to date, and fetches its game. -->
<script lang="ts">
  import { follow } from '../api/following.svelte';
  import { hashOf, loadGame } from '../games/registry';
  import Missing from '../pages/Missing.svelte';
  import Pending from '../pieces/Pending.svelte';
  import { readCode } from '../setup/plan';
  import { Loaded } from '../state/loaded.svelte';
  import { loadMessages, t } from '../state/messages.svelte';
  import { router } from '../state/router.svelte';
  import { openTournament } from '../tournaments/code';
  import { LiveMatch } from './live.svelte';
  import { keepOffers, pauseOnGoingOff } from './staying.svelte';
  import Table from './Table.svelte';

  const id = readCode(router.parts[1] ?? '');
  const live = new LiveMatch(id ?? '');
  const key = $derived(live.match?.setup.game);
  const hash = $derived(live.match && hashOf(live.match.setup));
  const isFixture = $derived(Boolean(live.match?.tournament));
  const game = new Loaded(
    async () =>
      key && (await Promise.all([loadGame(key, hash), isFixture && loadMessages('tournaments')]))[0],
  );

  $effect(() => {
    if (live.isMissing) void openTournament(live.id, 'replace');
  });

  if (id) {
    follow(live);
    keepOffers(live);
    pauseOnGoingOff(live);
  }
</script>

{#if !id}
  <Missing text={t('join-bad-code')} />
{:else if live.isMissing}
  <Missing text={t('problem-not_found')} />
{:else if game.value === null}
  <Missing text={t('web-no-screen')} />
{:else if live.match && live.clock && game.value}
  <Table {live} match={live.match} clock={live.clock} game={game.value} />
{:else}
  <Pending error={live.failure ?? game.error} />
{/if}
