<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import DailyRow from '../daily/DailyRow.svelte';
  import Icon from '../pieces/Icon.svelte';
  import Pending from '../pieces/Pending.svelte';
  import { Loaded } from '../state/loaded.svelte';
  import { loadMessages, t } from '../state/messages.svelte';
  import { mine as live } from '../state/mine.svelte';
  import { session } from '../state/session.svelte';
  import { listTournaments } from '../tournaments/listing';
  import GameTiles from './GameTiles.svelte';
  import { LiveLobby } from './lobby.svelte';
  import Online from './Online.svelte';
  import { unfinished } from './unfinished';

  const mine = new Loaded(async () => {
    void live.matches;
    return session.token ? unfinished() : [];
  }, 4000);
  const tournaments = new Loaded(listTournaments, 15_000);
  const isWide = new MediaQuery('min-width: 48rem');
  const lobby = new LiveLobby();
  const isAwaited = $derived(mine.value?.some(({ awaits_you, paused }) => awaits_you && !paused));
</script>

<svelte:head>
  <title>{isAwaited ? `● ${t('turn-yours')} · ` : ''}Tapete · {t('app-tagline')}</title>
</svelte:head>

<div class="stack">
  <section class="felt">
    <div class="stack">
      <h1>{t('app-tagline')}</h1>
      <nav aria-label={t('menu-home')}>
        <a class="button primary" href="/pvp">
          <Icon name="people" /><span>{t('menu-pvp')}<small>{t('menu-pvp-help')}</small></span>
        </a>
        <a class="button primary" href="/pve">
          <Icon name="bot" /><span>{t('menu-pve')}<small>{t('menu-pve-help')}</small></span>
        </a>
        <a class="button host" href="/host"><Icon name="bracket" />{t('web-host-tournament')}</a>
        <a class="button host" href="/questions"><Icon name="hint" />{t('web-host-quiz')}</a>
        <a class="button" href="/records"><Icon name="trophy" />{t('menu-records')}</a>
        <a class="button" href="/settings"><Icon name="settings" />{t('menu-settings')}</a>
        {#if session.isModerator}
          {#await import('../moderation/HomeLink.svelte') then { default: HomeLink }}<HomeLink />{/await}
        {/if}
      </nav>
    </div>
    {#if isWide.current}
      {#await import('./Fan.svelte') then { default: Fan }}<Fan />{:catch error}<Pending {error} />{/await}
    {/if}
  </section>

  {#if session.id}
    {#await import('../records/Summary.svelte') then { default: Summary }}<Summary />{:catch error}<Pending
        {error}
      />{/await}
  {/if}

  {#if mine.value?.length}
    <h2>{t('web-my-matches')}</h2>
    {#await import('./MatchList.svelte') then { default: MatchList }}
      <MatchList matches={mine.value} areMine />
    {:catch error}
      <Pending {error} />
    {/await}
  {/if}

  {#if tournaments.value?.own.length || tournaments.value?.others.length}
    {#await Promise.all( [import('../tournaments/TournamentList.svelte'), loadMessages('tournaments')] ) then [{ default: TournamentList }]}
      <TournamentList {...tournaments.value} />
    {:catch error}
      <Pending {error} />
    {/await}
  {/if}

  <div class="row spread">
    <h2>{t('menu-daily')}</h2>
    <a class="tag" href="/daily">{t('daily-to-standings')}</a>
  </div>
  <div class="daily"><DailyRow /></div>

  <div class="row spread">
    <h2>{t('web-pick-game')}</h2>
    <p class="row">
      {#if lobby.value?.waiting.length}
        <a class="tag" href="/pvp">{t('web-tables-open', { count: lobby.value.waiting.length })}</a>
      {/if}
      <Online count={lobby.value?.online} />
    </p>
  </div>
  <GameTiles mode="bots" />
</div>

<style>
  .felt {
    padding: 1rem 0.75rem 0.75rem;
  }
  h1 {
    font-size: clamp(1.35rem, 3.6vw, 2.4rem);
    text-align: center;
  }
  nav {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.5rem;
    max-width: 36rem;
  }
  nav .primary {
    grid-column: span 2;
    justify-content: start;
    gap: 0.75rem;
    padding: 0.55rem 1.1rem;
    border-radius: 0.9rem;
  }
  .host {
    padding: 0.25rem 0.7rem;
    font-size: min(1rem, 3.9vw);
  }
  small {
    display: block;
    font-weight: 400;
  }
  /* Set, so that the games do not move under a finger when the puzzles arrive. */
  .daily {
    height: 5.4rem;
  }
  @media (min-width: 48rem) {
    .felt {
      display: grid;
      grid-template-columns: 1fr 34%;
      align-items: center;
      padding: 2rem 2.5rem;
    }
    h1 {
      text-align: left;
    }
    nav .primary {
      grid-column: auto;
    }
  }
</style>
