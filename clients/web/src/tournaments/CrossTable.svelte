<!-- @component Every result: of a round robin by opponent, and of a Swiss by round. -->
<script lang="ts">
  import { range } from '../setup/fields';
  import { t } from '../state/messages.svelte';
  import Entrant from './Entrant.svelte';
  import type { Roster } from './reading';
  import Scroller from './Scroller.svelte';
  import Shortened from './Shortened.svelte';
  import type { Standing, Tournament } from './types';
  import { nameOf, score } from './wording';

  let { view, roster }: { view: Tournament; roster: Roster } = $props();

  const isSquare = $derived(view.format === 'round_robin');

  /** By the opponent's points, since a pairing of many matches may be half played. */
  function toneOf({ results, opponents }: Standing, index: number) {
    const [own, theirs] = [results[index], roster.get(opponents[index] ?? -1)?.results[index] ?? 0];
    if (own == null || (own === 0 && opponents[index] === null)) return undefined;
    return own > theirs ? 'won' : own && own === theirs ? 'drawn' : 'lost';
  }
</script>

{#snippet against(row: Standing, other: Standing)}
  {const index = $derived(row.opponents.indexOf(other.entrant))}
  {const result = $derived(row.results[index])}
  <td class={row === other ? 'self' : toneOf(row, index)}><b>{result == null ? '' : score(result)}</b></td>
{/snippet}

{#snippet inRound(row: Standing, index: number)}
  {const [result, opponent] = $derived([row.results[index], roster.get(row.opponents[index] ?? -1)])}
  <td class={toneOf(row, index)}>
    <b>{result == null ? '–' : score(result)}</b>
    <small>
      {#if opponent}<Entrant row={opponent} />{:else if result != null}{t('tournament-bye')}{/if}
    </small>
  </td>
{/snippet}

<Shortened items={view.standings} most={40} keeps={(row) => row.entrant === view.you}>
  {#snippet children(rows)}
    <div class="panel">
      <Scroller label={t('tournament-cross-table')}>
        <table>
          <thead>
            <tr>
              <th scope="col" class="name">{t('tournament-entrant')}</th>
              {#if isSquare}
                {#each rows as row, index (row.entrant)}
                  <th scope="col" aria-label={nameOf(row)} title={nameOf(row)}>{index + 1}</th>
                {/each}
              {:else}
                {#each range(1, view.round) as round (round)}
                  <th scope="col">{t('tournament-round-short', { round })}</th>
                {/each}
              {/if}
              <th scope="col">{t('tournament-figure-points-short')}</th>
            </tr>
          </thead>
          <tbody>
            {#each rows as row, index (row.entrant)}
              <tr>
                <th scope="row" class="name">
                  <div><span class="soft">{isSquare ? index + 1 : row.rank}</span><Entrant {row} /></div>
                </th>
                {#if isSquare}
                  {#each rows as other (other.entrant)}{@render against(row, other)}{/each}
                {:else}
                  {#each { length: view.round }, round}{@render inRound(row, round)}{/each}
                {/if}
                <td><b>{score(row.points)}</b></td>
              </tr>
            {/each}
          </tbody>
        </table>
      </Scroller>
    </div>
  {/snippet}
</Shortened>

<style>
  .panel {
    padding: 0.5rem;
  }
  table {
    width: 100%;
    border-spacing: 2px;
    font-size: 0.9rem;
    line-height: 1.2;
    text-align: center;
  }
  thead {
    color: var(--soft);
  }
  th,
  td {
    min-width: 2.2rem;
    height: 2.4rem;
    padding: 0.15rem 0.3rem;
    border-radius: 0.35rem;
  }
  .name {
    position: sticky;
    left: 0;
    border-radius: 0;
    background: var(--surface);
    box-shadow: -2px 0 var(--surface);
    font-weight: 600;
    text-align: left;
  }
  .name div {
    display: flex;
    gap: 0.4rem;
    max-width: clamp(7rem, 16vw, 13rem);
  }
  small {
    display: block;
    max-width: 4.5rem;
    margin-inline: auto;
  }
  .won {
    background: color-mix(in srgb, var(--good) 22%, var(--surface));
  }
  .drawn {
    background: var(--sunken);
  }
  .lost {
    background: color-mix(in srgb, var(--bad) 14%, var(--surface));
  }
  .self {
    background: repeating-linear-gradient(135deg, var(--line) 0 2px, #0000 0 7px);
  }
</style>
