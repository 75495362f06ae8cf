<!-- @component One table: who meets there and how it stands. It leads to its match, if it has one. -->
<script lang="ts">
  import Icon from '../pieces/Icon.svelte';
  import { t } from '../state/messages.svelte';
  import Entrant from './Entrant.svelte';
  import { isOver, type Roster } from './reading';
  import type { Table, Tournament } from './types';
  import { score } from './wording';

  let { view, roster, table }: { view: Tournament; roster: Roster; table: Table } = $props();

  const { entrants, points, match, over, winner } = $derived(table);
  const isLive = $derived(match !== null && !over && !isOver(view));
  const showsPoints = $derived(entrants.length > 1 && (over || points.some(Boolean)));
  // In a bracket, one who is alone may only be waiting for a rival.
  const isBye = $derived(
    entrants.length === 1 && (over || view.next_tables[table.table]?.[0] === entrants[0]),
  );

  function hasLost(side: number): boolean {
    if (!over) return false;
    return winner == null ? (points[side] ?? 0) < (points[1 - side] ?? 0) : winner !== entrants[side];
  }
</script>

<svelte:element
  this={match ? 'a' : 'div'}
  class={['pairing', { isLive, isYours: entrants.includes(view.you ?? -1) }]}
  href={match ? `/m/${match}` : undefined}
>
  <span class="sides">
    {#each [0, 1] as side (side)}
      {const entrant = $derived(entrants[side])}
      <span class={['side', { soft: entrant === undefined || hasLost(side) }]}>
        {#if entrant === undefined}
          <i>{isBye ? t('tournament-bye') : '…'}</i>
        {:else}
          <Entrant row={roster.get(entrant)} />
          {#if table.by_lot && winner === entrant}<small>{t('tournament-by-lot')}</small>{/if}
          {#if showsPoints}<b>{score(points[side] ?? 0)}</b>{/if}
        {/if}
      </span>
    {/each}
  </span>
  {#if isLive}<span class="watch"><Icon name="eye" /><span class="unseen">{t('watch')}</span></span>{/if}
</svelte:element>

<style>
  .pairing {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.5em;
    padding: 0.3em 0.6em;
    border: 1px solid var(--line);
    border-radius: 0.6em;
    background: var(--surface);
    line-height: 1.35;
    text-decoration: none;
  }
  .isLive,
  .pairing[href]:hover {
    border-color: var(--accent);
  }
  .isYours {
    box-shadow: inset 4px 0 0 var(--accent);
  }
  .sides {
    flex: 1;
    min-width: 0;
  }
  .side {
    display: flex;
    align-items: baseline;
    gap: 0.4em;
    font-weight: 600;
  }
  .soft,
  small {
    font-weight: 400;
  }
  small {
    flex: none;
    font-size: 0.7em;
  }
  b {
    margin-left: auto;
  }
  .watch {
    display: flex;
    color: var(--accent);
  }
</style>
