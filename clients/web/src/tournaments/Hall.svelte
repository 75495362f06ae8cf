<!-- @component A tournament's page, where its entrants wait between their matches. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { faceOf } from '../games/faces';
  import Invitation from '../match/Invitation.svelte';
  import Choice from '../pieces/Choice.svelte';
  import Rules from '../pieces/Rules.svelte';
  import { t } from '../state/messages.svelte';
  import Actions from './Actions.svelte';
  import { keepAwake } from './awake.svelte';
  import Bracket from './Bracket.svelte';
  import CrossTable from './CrossTable.svelte';
  import Entrants from './Entrants.svelte';
  import HostControls from './HostControls.svelte';
  import type { LiveTournament } from './live.svelte';
  import OwnPart from './OwnPart.svelte';
  import Podium from './Podium.svelte';
  import { isOver, roundAhead, setupAt } from './reading';
  import Standings from './Standings.svelte';
  import Tables from './Tables.svelte';
  import Timer from './Timer.svelte';
  import type { Tournament } from './types';
  import { usher } from './ushering';
  import { detailText, stateText, termsText } from './wording';

  let { live, view }: { live: LiveTournament; view: Tournament } = $props();

  const isWide = new MediaQuery('min-width: 60rem');
  let chosen = $state('standings');

  /** The host is getting people in, and needs their tools above the list of names. */
  const isGathering = $derived(view.status === 'waiting' && live.isHost);
  const setup = $derived(setupAt(view, roundAhead(view)));
  const sheets = $derived([
    'standings',
    ...(isWide.current ? [] : ['tables']),
    view.format === 'knockout' ? 'bracket' : 'cross-table',
  ]);
  const sheet = $derived(sheets.includes(chosen) ? chosen : 'standings');

  keepAwake(() => !isOver(view) && live.own?.withdrawn === false && !live.own.eliminated);
  $effect(() => {
    const { match } = view;
    if (match) untrack(() => usher(match));
  });
</script>

<div class="tournament" data-status={view.status} data-round={view.round}>
  <section class="felt stack">
    <div class="heading">
      {#if setup}<img src={faceOf(setup).icon} alt="" width="120" height="120" />{/if}
      <div>
        <h1 class="wrapped">{view.name}</h1>
        <p class="help">{termsText(view)}</p>
      </div>
      {#if setup && !isOver(view)}{#key roundAhead(view)}<Rules game={setup} />{/key}{/if}
    </div>
    <div class="state">
      <p class="headline" aria-live={view.status === 'waiting' ? 'off' : 'polite'}>{stateText(view)}</p>
      <p class="soft">{detailText(view)}</p>
      {#if live.isOffline && !isOver(view)}
        <p class="fault" role="alert">{t('connection-lost')}</p>
      {:else if live.dueAt !== undefined}
        <p><Timer {view} dueAt={live.dueAt} /></p>
      {:else if view.status === 'waiting' && !live.isHost}
        <p class="soft">{t('tournament-waiting-host')}</p>
      {/if}
    </div>
    {#if view.status === 'finished'}<Podium {view} />{/if}
    {#if isGathering}
      <div class="stack centred invitation"><Invitation id={view.id} section="t" /></div>
    {/if}
    <OwnPart {live} {view} />
    {#if live.isHost && !isOver(view)}<HostControls {live} {view} />{/if}
  </section>

  {#if isGathering}<Actions {live} {view} />{/if}

  <div class="stack sheets">
    {#if view.round === 0}
      <Entrants {live} {view} />
    {:else}
      <div class="tabs">
        <Choice
          label={t('tournament-show')}
          values={sheets}
          name={(it) => t(`tournament-tab-${it}`)}
          chosen={[sheet]}
          onpick={(it) => (chosen = it)}
        />
      </div>
      {#if sheet === 'standings'}
        <Standings {live} {view} />
      {:else if sheet === 'cross-table'}
        <CrossTable {view} roster={live.roster} />
      {:else if sheet === 'bracket'}
        <div class="panel"><Bracket {view} roster={live.roster} /></div>
      {/if}
      {#if sheet === 'tables' || isWide.current}<Tables {view} roster={live.roster} />{/if}
    {/if}
  </div>

  {#if !isGathering}<Actions {live} {view} />{/if}
</div>

<style>
  .tournament {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: 0.75rem 1.25rem;
  }
  .felt {
    gap: 0.6rem;
    padding: 0.6rem 0.6rem 0.8rem;
  }
  .heading {
    display: flex;
    align-items: center;
    gap: 0.5rem;
  }
  .heading > div {
    flex: 1;
    min-width: 0;
  }
  img {
    width: clamp(3rem, 6vw, 4.5rem);
    height: auto;
    aspect-ratio: 1;
  }
  h1 {
    font-size: clamp(1.25rem, 3vw, 1.7rem);
  }
  .help {
    margin: 0;
    line-height: 1.25;
  }
  .state {
    line-height: 1.3;
    text-align: center;
  }
  .headline {
    font: 600 1.2rem/1.25 var(--display-font);
  }
  .invitation {
    gap: 0.5rem;
    container-type: inline-size;
  }
  .sheets {
    gap: 0.6rem;
  }
  .tabs :global(legend) {
    position: absolute;
    clip-path: inset(50%);
  }
  .tabs :global(.row) {
    flex-wrap: nowrap;
  }
  .tabs :global(label) {
    flex: 1 1 auto;
    padding-inline: 0.4rem;
    font-size: 0.9rem;
  }
  @media (min-width: 60rem) {
    .tournament {
      grid-template: auto 1fr / 28rem minmax(0, 1fr);
    }
    .felt {
      gap: 1rem;
      padding: 1.4rem 1.5rem 1.6rem;
    }
    .sheets {
      grid-area: 1 / 2 / 3;
    }
  }
</style>
