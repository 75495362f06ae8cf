<script lang="ts">
  import { gameName } from '../games/faces';
  import { idOf } from '../games/registry';
  import Entry from '../pieces/Entry.svelte';
  import Pending from '../pieces/Pending.svelte';
  import { Loaded } from '../state/loaded.svelte';
  import { t } from '../state/messages.svelte';
  import { session } from '../state/session.svelte';
  import { ownRecords, REFRESH_MS } from './fetching';
  import Sheet from './Sheet.svelte';
  import Tally from './Tally.svelte';

  const mine = new Loaded(ownRecords, REFRESH_MS);
  const boards = new Loaded(async () => (await session.ask((api) => api.GET('/records'))).games);
</script>

<svelte:head><title>{t('menu-records')} · Tapete</title></svelte:head>

<div class="stack narrow">
  <div class="row spread">
    <h1>{t('menu-records')}</h1>
    <a class="button" href="/history">{t('records-history')}</a>
  </div>
  <section class="panel stack">
    <h2>{t('records-mine')}</h2>
    {#if mine.value?.length}
      <Sheet headings={[t('records-game'), t('records-pvp'), t('records-pve'), t('record-rating')]}>
        {#each mine.value as record (idOf(record))}
          {const [game, { pvp, pve, rating }] = $derived([idOf(record), record])}
          <tr>
            <th scope="row"><a href="/records/{game}">{gameName(game)}</a></th>
            <td><Tally tally={pvp} /></td>
            <td><Tally tally={pve} /></td>
            <td>{rating?.value ?? '–'}</td>
          </tr>
        {/each}
      </Sheet>
      <p class="help">{t('records-key')}</p>
    {:else if mine.value}
      <p class="soft">{t('records-empty')}</p>
    {:else}
      <Pending error={mine.error} />
    {/if}
  </section>
  <h2>{t('records-server')}</h2>
  {#if boards.value}
    <ul class="entries" style:--entry-width="16rem">
      {#each boards.value as board (idOf(board))}
        {const game = $derived(idOf(board))}
        {const leader = $derived(board.tables.flatMap(({ people }) => people.slice(0, 1))[0])}
        <Entry {game} href="/records/{game}">
          <b class="clipped">{gameName(game)}</b>
          <small class="soft clipped">{leader ? `1. ${leader.player.name}` : t('records-no-leaders')}</small>
        </Entry>
      {/each}
    </ul>
  {:else}
    <Pending error={boards.error} />
  {/if}
</div>
