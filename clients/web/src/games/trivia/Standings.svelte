<!-- @component The leaders, and the viewer wherever they stand. -->
<script lang="ts">
  import { hasEnded } from '../../match/seats';
  import Name from '../../pieces/Name.svelte';
  import type { Scene } from '../contract';
  import Flame from './Flame.svelte';
  import { standingsOf } from './ranking';

  interface Props {
    scene: Scene<'trivia'>;
    leaders: number;
    /** The names get the streak's room. */
    isNarrow?: boolean;
  }

  let { scene, leaders, isNarrow = false }: Props = $props();

  const { match, t } = $derived(scene);
  const all = $derived(standingsOf(scene));
  const rows = $derived(all.filter(({ seat }, place) => place < leaders || seat.isYou));
  /** Over several rounds it is rounds won that rank the match, so they take the streak's place. */
  const countsWins = $derived(hasEnded(match) && match.best_of > 1);
</script>

<table aria-label={t('trivia-standings')}>
  <thead>
    <tr>
      <th colspan="2" scope="col">{t('records-player')}</th>
      {#if countsWins || !isNarrow}<th scope="col">
          {t(countsWins ? 'trivia-rounds-won' : 'trivia-streak')}
        </th>{/if}
      <th scope="col">{t('trivia-correct')}</th>
      <th scope="col">{t('trivia-points')}</th>
    </tr>
  </thead>
  <tbody>
    {#each rows as { index, rank, seat, streak, correct, points } (index)}
      <tr class={{ you: seat.isYou, soft: seat.left }}>
        <td style:color={seat.colour}>{rank}</td>
        <th scope="row">
          <span class="who">
            <Name {seat} />{#if seat.left}<small>{t('seat-left')}</small>{/if}
          </span>
        </th>
        {#if countsWins}
          <td><b>{seat.wins}</b></td>
        {:else if !isNarrow}
          <td><Flame {streak} />{streak}</td>
        {/if}
        <td>{correct}</td>
        <td><b>{points}</b></td>
      </tr>
    {/each}
  </tbody>
</table>
{#if all.length > rows.length}<p class="soft">
    {t('trivia-more-players', { count: all.length - rows.length })}
  </p>{/if}

<style>
  table {
    width: 100%;
    border-radius: 0.8em;
    background: var(--sunken);
    font-size: 0.85em;
    font-variant-numeric: tabular-nums;
    border-spacing: 0;
    overflow: hidden;
  }
  th,
  td {
    padding: 0.12em 0.5em;
    text-align: right;
    white-space: nowrap;
  }
  thead th {
    padding-top: 0.5em;
    color: var(--soft);
    font-size: max(0.68em, 0.7rem);
    font-weight: 400;
  }
  thead th:first-child,
  tbody th {
    text-align: left;
  }
  tbody th {
    width: 100%;
    max-width: 0;
    padding-inline: 0;
  }
  .who {
    display: flex;
    align-items: baseline;
    gap: 0.4em;
  }
  small {
    font-style: italic;
    font-weight: 400;
  }
  .you {
    background: #ffffff17;
  }
  p {
    font-size: 0.75em;
    text-align: center;
  }
</style>
