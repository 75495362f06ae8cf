<!-- @component One game's records and leaderboards. It knows no game: all comes from the reply and the messages. -->
<script lang="ts">
  import { gameName } from '../games/faces';
  import { idOf, listTiles, queryOf } from '../games/registry';
  import Missing from '../pages/Missing.svelte';
  import Pending from '../pieces/Pending.svelte';
  import { hasStatus } from '../api/failure';
  import { Loaded } from '../state/loaded.svelte';
  import { loadMessages, t } from '../state/messages.svelte';
  import { router } from '../state/router.svelte';
  import { session } from '../state/session.svelte';
  import { ownRecords, REFRESH_MS } from './fetching';
  import Leaderboards from './Leaderboards.svelte';
  import OwnRecord from './OwnRecord.svelte';

  const game = $derived(router.parts[1] ?? '');

  const loaded = new Loaded(async () => {
    const params = { query: queryOf(game) };
    try {
      const [{ games }, mine] = await Promise.all([
        session.ask((api) => api.GET('/records', { params })),
        ownRecords(),
        loadMessages(params.query.game ?? 'script'),
      ]);
      return { boards: games[0], record: mine.find((it) => idOf(it) === game) };
    } catch (error) {
      if (hasStatus(error, 400)) return { boards: undefined, record: undefined };
      throw error;
    }
  }, REFRESH_MS);
</script>

<svelte:head><title>{t('menu-records')} · {gameName(game)} · Tapete</title></svelte:head>

{#if !loaded.value}
  <Pending error={loaded.error} />
{:else if loaded.value.boards || loaded.value.record}
  {const { boards, record } = $derived(loaded.value)}
  <div class="stack page">
    <div class="row spread title">
      <h1 class="wrapped">{gameName(game)}</h1>
      <div class="row">
        <a class="button" href="/records">{t('records-all-games')}</a>
        {#if listTiles().some(({ id }) => id === game)}<a class="button primary" href="/new/{game}">
            {t('records-play')}
          </a>{/if}
      </div>
    </div>
    <section class="panel stack">
      <h2>{t('records-mine')}</h2>
      {#if record}
        <OwnRecord {record} />
        <p><a class="button" href="/history/{game}">{t('records-history')}</a></p>
        <p class="help">{t('records-key')}</p>
      {:else}
        <p class="soft">{t('records-empty')}</p>
      {/if}
    </section>
    <section class="panel stack">
      <h2>{t('records-server')}</h2>
      <Leaderboards game={boards?.game ?? game} tables={boards?.tables ?? []} />
    </section>
  </div>
{:else}
  <Missing text={t('web-no-page')} />
{/if}

<style>
  @media (min-width: 60rem) {
    .page {
      grid-template-columns: minmax(0, 4fr) minmax(0, 3fr);
      align-items: start;
    }
    .title {
      grid-column: span 2;
    }
  }
</style>
