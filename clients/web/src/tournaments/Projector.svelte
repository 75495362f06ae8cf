<!-- @component A tournament on the room's screen. Everything is sized by one font, which follows the screen. -->
<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import Celebration from '../match/Celebration.svelte';
  import Icon from '../pieces/Icon.svelte';
  import { t } from '../state/messages.svelte';
  import { keepAwake } from './awake.svelte';
  import Bracket from './Bracket.svelte';
  import Entrant from './Entrant.svelte';
  import HostControls from './HostControls.svelte';
  import type { LiveTournament } from './live.svelte';
  import Paged from './Paged.svelte';
  import Pairing from './Pairing.svelte';
  import Podium from './Podium.svelte';
  import Poster from './Poster.svelte';
  import Ranking from './Ranking.svelte';
  import { comingTables, currentTables, isOver } from './reading';
  import Timer from './Timer.svelte';
  import type { Standing, Tournament } from './types';
  import { championText, detailText, roundName, stateText } from './wording';

  /** What fits. */
  const [NAMES, BRACKET_ROUNDS] = [24, 4];

  let { live, view }: { live: LiveTournament; view: Tournament } = $props();

  const isTall = new MediaQuery('max-aspect-ratio: 4/3');
  const [mostRows, mostTables] = $derived(isTall.current ? [13, 8] : [10, 6]);
  const { roster } = $derived(live);
  const { standings, status } = $derived(view);
  const coming = $derived(comingTables(view));
  const tables = $derived.by(() => {
    const all = coming.length ? coming : currentTables(view);
    const playing = all.filter(({ over }) => !over);
    return all.length > 2 * mostTables && playing.length ? playing : all;
  });
  const isCounting = $derived(status === 'playing' && live.dueAt !== undefined);
  const isKnockout = $derived(view.format === 'knockout');
  /** A large bracket is shown from the first round that fits; once that is played, from the quarterfinals. */
  const from = $derived(Math.max(1, view.rounds - BRACKET_ROUNDS + (view.round > view.rounds - 3 ? 2 : 1)));
  const hasTwoLists = $derived(!isKnockout && standings.length > mostRows);
  const leaders = $derived(hasTwoLists ? Math.min(mostRows, Math.ceil(standings.length / 2)) : mostRows);
  const latest = $derived([...standings].sort((one, other) => other.entrant - one.entrant).slice(0, NAMES));

  keepAwake(() => true);

  function fillScreen() {
    const change = document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen();
    change.catch(() => undefined);
  }
</script>

{#snippet ranking(title: string, items: Standing[])}
  <Paged {title} {items} size={mostRows}>
    {#snippet children(rows)}<Ranking {rows} />{/snippet}
  </Paged>
{/snippet}

{#snippet pairings(across: number)}
  {#key coming.length ? 0 : view.round}<Paged
      title={coming.length ? t('tournament-next-tables') : roundName(view, view.round)}
      items={tables}
      size={mostTables * across}
    >
      {#snippet children(shown)}
        <ul class="tables" style:--across={across}>
          {#each shown as table (table.table)}<li><Pairing {view} {roster} {table} /></li>{/each}
        </ul>
      {/snippet}
    </Paged>{/key}
{/snippet}

<div class="felt projector" data-status={status}>
  <div class="top">
    <div class="title">
      <h1 class="clipped">{view.name}</h1>
      <p class={['state', 'wrapped', { unseen: isCounting }]} role="status">
        {(status === 'finished' && championText(view)) || stateText(view)}
      </p>
      {#if live.dueAt !== undefined}<p class="timer"><Timer {view} dueAt={live.dueAt} /></p>{/if}
      <p class="clipped">
        {#if live.isOffline && !isOver(view)}
          <b class="fault">{t('connection-lost')}</b>
        {:else}
          <span class="soft">{detailText(view)}</span>
        {/if}
      </p>
    </div>
    {#if status === 'playing'}<Poster id={view.id} />{/if}
  </div>

  {#if status === 'waiting'}
    <div class="columns">
      <Poster id={view.id} isLarge />
      <ul class="names" aria-label={t('tournament-entrants')}>
        {#each latest as row (row.entrant)}
          <li><Entrant {row} /></li>
        {:else}
          <li class="soft">{t('tournament-nobody')}</li>
        {/each}
        {#if standings.length > NAMES}
          <li class="soft">{t('tournament-and-more', { count: standings.length - NAMES })}</li>
        {/if}
      </ul>
    </div>
  {:else if status === 'finished'}
    <Celebration />
    <div class="columns">
      <div class="podium"><Podium {view} /></div>
      {#if isKnockout}
        <div class="tree last"><Bracket {view} {roster} from={Math.max(1, view.rounds - 1)} /></div>
      {:else}
        {@render ranking(t('tournament-standings'), standings)}
      {/if}
    </div>
  {:else if status === 'playing' && isKnockout}
    {#if view.round + Number(view.in_break) >= from}
      <div class={['tree', { isDense: view.rounds - from >= 3 }]}><Bracket {view} {roster} {from} /></div>
    {:else}
      {@render pairings(4)}
    {/if}
  {:else if status === 'playing'}
    <div class="columns">
      {@render ranking(t('tournament-standings'), standings.slice(0, leaders))}
      {#if hasTwoLists}{@render ranking(t('tournament-the-rest'), standings.slice(leaders))}{/if}
      {@render pairings(hasTwoLists ? 1 : tables.length > mostTables ? 2 : 1)}
    </div>
  {/if}

  <div class="row tools">
    {#if live.isHost && !isOver(view)}<HostControls {live} {view} />{/if}
    {#if view.match}<a class="button primary" href="/m/{view.match}">{t('tournament-go-match')}</a>{/if}
    {#if document.fullscreenEnabled}
      <button type="button" class="button quiet" onclick={fillScreen}>{t('tournament-full-screen')}</button>
    {/if}
    <a class="button quiet round" href="/t/{view.id}" aria-label={t('close')}><Icon name="close" /></a>
  </div>
</div>

<style>
  :global(body:has(.projector[data-status]) > header) {
    display: none;
  }
  .projector {
    position: fixed;
    inset: 0;
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 0.2em;
    padding: 0.7em 1.2em 0.3em;
    border-radius: 0;
    font-size: min(3.55vh, 2.2vw);
    overflow: hidden auto;
  }
  .top {
    display: flex;
    align-items: center;
    gap: 1em;
  }
  .title {
    flex: 1;
    min-width: 0;
    line-height: 1.3;
  }
  h1 {
    font-size: 1.7em;
    line-height: 1.25;
  }
  .timer {
    font-size: 1.5em;
    line-height: 1.1;
  }
  .state {
    font-size: 1.15em;
    font-weight: 700;
  }
  .projector:not([data-status='playing']) .title {
    text-align: center;
  }
  [data-status='finished'] .state {
    color: var(--gold);
    font-size: 1.4em;
  }
  .columns {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 1.2em;
  }
  .names {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    align-content: center;
    gap: 0.2em 0.5em;
    font-size: 0.85em;
    font-weight: 600;
    line-height: 1.4;
    text-align: center;
  }
  .names li:not(.soft) {
    padding-inline: 0.7em;
    border-radius: 1em;
    background: var(--sunken);
    animation: rise 0.3s;
  }
  .names .soft {
    grid-column: 1 / -1;
  }
  .tables {
    display: grid;
    grid-template-columns: repeat(var(--across), minmax(0, 1fr));
    gap: 0.25em 0.5em;
    font-size: 0.76em;
  }
  .podium {
    align-self: center;
    font-size: 1.4em;
  }
  .tree {
    --round-width: 0px;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }
  .tree.last {
    align-self: center;
  }
  .isDense {
    font-size: 0.68em;
  }
  .isDense :global(.pairing) {
    padding-block: 0;
    line-height: 1.3;
  }
  .tools {
    grid-row: 3;
    justify-content: end;
    font-size: 0.9rem;
  }
  .tools :global(.host) {
    display: flex;
    align-items: center;
    gap: 0.75rem;
    margin-right: auto;
  }
  /* A phone held upright scrolls instead. */
  @media (orientation: portrait) {
    .projector {
      grid-template-rows: auto 1fr auto;
      font-size: 4.4vw;
    }
    .top {
      flex-direction: column;
      align-items: stretch;
    }
    .columns {
      grid-auto-flow: row;
      align-content: start;
    }
    .tree {
      --round-width: 9em;
    }
  }
</style>
