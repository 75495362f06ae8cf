<script lang="ts">
  import { hasStatus } from '../api/failure';
  import { hasScreen } from '../games/registry';
  import WhoIsHere from '../people/WhoIsHere.svelte';
  import Icon from '../pieces/Icon.svelte';
  import Pending from '../pieces/Pending.svelte';
  import { readCode } from '../setup/plan';
  import { join } from '../setup/start';
  import { explain, t } from '../state/messages.svelte';
  import { notify } from '../state/notices.svelte';
  import { router } from '../state/router.svelte';
  import GameTiles from './GameTiles.svelte';
  import { LiveLobby } from './lobby.svelte';
  import MatchList from './MatchList.svelte';
  import Online from './Online.svelte';
  import QuickMatch from './QuickMatch.svelte';

  const lobby = new LiveLobby();
  const known = (status: 'waiting' | 'playing') =>
    lobby.value?.[status].filter(({ setup }) => hasScreen(setup.game));
  const [waiting, playing] = $derived([known('waiting'), known('playing')]);
  let typed = $state('');
  let tables = $state<HTMLElement>();

  function toTables() {
    tables?.scrollIntoView();
    tables?.focus();
  }

  async function joinByCode(event: Event) {
    event.preventDefault();
    const id = readCode(typed);
    if (!id) return notify(t('join-bad-code'), 'bad');
    try {
      await join(id);
    } catch (error) {
      notify(explain(error), 'bad');
      // With no seat to take, there is still a match to watch.
      if (hasStatus(error, 409)) router.go(`/m/${id}`);
    }
  }
</script>

<svelte:head><title>{t('menu-pvp')} · Tapete</title></svelte:head>

<div class="stack">
  <div class="row spread">
    <h1>{t('menu-pvp')}</h1>
    <Online count={lobby.value?.online} />
  </div>
  <form class="panel" onsubmit={joinByCode}>
    <h2>{t('pvp-join')}</h2>
    <div class="row">
      <input
        class="input"
        type="text"
        aria-label={t('join-code')}
        placeholder={t('join-code')}
        autocapitalize="none"
        autocomplete="off"
        spellcheck="false"
        bind:value={typed}
      />
      <button type="submit" class="button primary">{t('join')}</button>
    </div>
  </form>
  <button type="button" class="button" onclick={toTables}>
    <Icon name="people" />{t('web-invite-friends')}
  </button>
  <QuickMatch />
  <WhoIsHere />

  <h2>{t('lobby-title')}</h2>
  {#if waiting?.length}
    <MatchList matches={waiting} />
  {:else if waiting}
    <p class="soft">{t('lobby-empty')}</p>
  {:else}
    <Pending error={lobby.error} />
  {/if}

  <div>
    <h2 bind:this={tables} tabindex="-1">{t('web-open-table')}</h2>
    <p class="soft">{t('web-open-table-help')}</p>
  </div>
  <GameTiles mode="online" />

  {#if playing?.length}
    <h2>{t('web-being-played')}</h2>
    <MatchList matches={playing} />
  {/if}
</div>

<style>
  form {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0.6rem 2rem;
    padding: 0.75rem clamp(0.75rem, 2.4vw, 2.3rem);
  }
  form .row {
    flex: 0 1 26rem;
  }
  h2:focus {
    outline: none;
  }
</style>
