<!-- @component The standings, in which each figure opens its explanation. -->
<script lang="ts">
  import { t } from '../state/messages.svelte';
  import Entrant from './Entrant.svelte';
  import Explanation from './Explanation.svelte';
  import type { LiveTournament } from './live.svelte';
  import { figuresOf, isOver, markOf, valueOf, type Figure } from './reading';
  import Removal from './Removal.svelte';
  import Shortened from './Shortened.svelte';
  import type { Standing, Tournament } from './types';
  import { nameOf, score } from './wording';

  const MOST_ROWS = 40;

  let { live, view }: { live: LiveTournament; view: Tournament } = $props();

  let asked = $state<{ entrant: number; figure: Figure }>();
  let removing = $state.raw<Standing>();
  let sought = $state('');

  const figures = $derived(figuresOf(view));
  const explained = $derived(asked && live.roster.get(asked.entrant));
  const mayRemove = (row: Standing) => live.isHost && !isOver(view) && !row.removed && row !== live.own;
  const found = $derived(
    view.standings.filter(
      (row) => !sought || nameOf(row).toLowerCase().includes(sought.trim().toLowerCase()),
    ),
  );
</script>

{#if view.standings.length > MOST_ROWS}
  {const label = $derived(t('tournament-find'))}
  <input class="input" type="search" aria-label={label} placeholder={label} bind:value={sought} />
{/if}
<Shortened items={found} most={MOST_ROWS} keeps={(row) => row === live.own}>
  {#snippet children(rows)}
    <div class="panel">
      <table aria-label={t('tournament-standings')}>
        <thead>
          <tr>
            <th scope="col" class="rank" aria-label={t('tournament-rank')}>#</th>
            <th scope="col" class="name">{t('tournament-entrant')}</th>
            {#each figures as figure (figure)}
              <th scope="col" aria-label={t(`tournament-figure-${figure}`)}>
                <abbr title={t(`tournament-figure-${figure}`)}>{t(`tournament-figure-${figure}-short`)}</abbr>
              </th>
            {/each}
          </tr>
        </thead>
        <tbody>
          {#each rows as row (row.entrant)}
            {const { entrant } = $derived(row)}
            {const mark = $derived(markOf(row))}
            {const notes = $derived([
              row === live.own && t('seat-you'),
              mark && t(`tournament-mark-${mark}`),
            ])}
            <tr class={{ isYou: row === live.own }}>
              <td class="rank">{row.rank}</td>
              <th scope="row" class="name">
                <button type="button" onclick={() => (asked = { entrant, figure: 'points' })}>
                  <Entrant {row} />
                  <small class="soft">{notes.filter(Boolean).join(' · ')}</small>
                </button>
              </th>
              {#each figures as figure (figure)}
                <td class={figure}>
                  <!-- The name is the row's one stop for the Tab key, and leads to every figure. -->
                  <button type="button" tabindex="-1" onclick={() => (asked = { entrant, figure })}>
                    {score(valueOf(row, figure))}
                  </button>
                </td>
              {/each}
            </tr>
          {/each}
        </tbody>
      </table>
      <p class="help">{t('tournament-press-figure')}</p>
    </div>
  {/snippet}
</Shortened>

{#if asked && explained}
  <Explanation
    {view}
    roster={live.roster}
    row={explained}
    bind:figure={asked.figure}
    onremove={mayRemove(explained) ? () => ([removing, asked] = [explained, undefined]) : undefined}
    onclose={() => (asked = undefined)}
  />
{/if}
{#if removing}<Removal {live} row={removing} onclose={() => (removing = undefined)} />{/if}

<style>
  .panel {
    padding: 0.25rem 0 0.6rem;
  }
  table {
    width: 100%;
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
    text-align: center;
  }
  thead th {
    padding-block: 0.4rem;
    color: var(--soft);
    font-size: 0.82rem;
  }
  abbr {
    text-decoration: none;
  }
  tbody tr {
    border-block: 1px solid var(--line);
  }
  .isYou {
    background: var(--sunken);
    box-shadow: inset 4px 0 0 var(--accent);
  }
  .rank {
    padding-inline: 0.6rem 0.5rem;
    font-weight: 700;
  }
  .name {
    width: 100%;
    max-width: 0;
    font-weight: 600;
    text-align: left;
  }
  button {
    width: 100%;
    min-width: clamp(2.3rem, 7vw, 3.75rem);
    min-height: 2.75rem;
    padding-inline: 0.2rem;
    outline-offset: -3px;
  }
  .name button {
    display: grid;
    align-content: center;
    padding: 0;
    line-height: 1.2;
    text-align: left;
  }
  small {
    font-weight: 400;
  }
  td button {
    color: var(--soft);
    font-size: 0.9rem;
    text-decoration: underline dotted;
    text-underline-offset: 0.25em;
  }
  .points button {
    color: inherit;
    font-size: 1.05rem;
    font-weight: 700;
  }
  button:hover {
    color: var(--accent);
  }
  .help {
    padding: 0.2rem 0.75rem 0;
  }
</style>
