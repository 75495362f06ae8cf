<!-- @component The leaders, and the viewer wherever they stand. -->
<script lang="ts">
  import type { ViewOf } from '../../api/types';
  import Name from '../../pieces/Name.svelte';
  import { t } from '../../state/messages.svelte';
  import type { SeatLabel } from '../contract';
  import Flame from './Flame.svelte';

  let { view, seats, leaders }: { view: ViewOf<'trivia'>; seats: SeatLabel[]; leaders: number } = $props();

  const rows = $derived.by(() => {
    const all = view.scores.map((score, index) => ({ ...score, index, seat: seats[index] }));
    const [first, second] =
      view.win_by === 'points' ? (['points', 'correct'] as const) : (['correct', 'points'] as const);
    type Row = (typeof all)[number];
    const hasLeft = (row: Row) => Number(Boolean(row.seat?.left));
    const order = (a: Row, b: Row) => hasLeft(a) - hasLeft(b) || b[first] - a[first] || b[second] - a[second];
    const ranked = all
      .toSorted(order)
      .map((row) => ({ ...row, rank: 1 + all.filter((it) => order(it, row) < 0).length }));
    return ranked.filter(({ seat }, place) => place < leaders || seat?.isYou);
  });
</script>

<table aria-label={t('trivia-standings')}>
  <thead>
    <tr>
      <th colspan="2" scope="col">{t('records-player')}</th>
      <th scope="col">{t('trivia-streak')}</th>
      <th scope="col">{t('trivia-correct')}</th>
      <th scope="col">{t('trivia-points')}</th>
    </tr>
  </thead>
  <tbody>
    {#each rows as { index, rank, seat, streak, correct, points } (index)}
      <tr class={{ you: seat?.isYou }}>
        <td style:color={seat?.colour}>{rank}</td>
        <th scope="row" class="clipped">
          {#if seat}<Name {seat} />{/if}
        </th>
        <td>
          <Flame {streak} />{streak}
        </td>
        <td>{correct}</td>
        <td><b>{points}</b></td>
      </tr>
    {/each}
  </tbody>
</table>
{#if seats.length > rows.length}<p class="soft">
    {t('trivia-more-players', { count: seats.length - rows.length })}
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
  .you {
    background: #ffffff17;
  }
  p {
    font-size: 0.75em;
    text-align: center;
  }
</style>
