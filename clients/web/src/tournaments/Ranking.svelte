<!-- @component Rows of the standings, for a room to read. -->
<script lang="ts">
  import { t } from '../state/messages.svelte';
  import Entrant from './Entrant.svelte';
  import { markOf } from './reading';
  import type { Standing } from './types';
  import { score } from './wording';

  let { rows }: { rows: Standing[] } = $props();
</script>

<ol>
  {#each rows as row (row.entrant)}
    {const mark = $derived(markOf(row))}
    <li value={row.rank} class={{ leads: row.rank === 1 && row.points > 0, soft: row.withdrawn }}>
      <span class="rank">{row.rank}</span>
      <Entrant {row} />
      {#if mark}<small class="soft">{t(`tournament-mark-${mark}`)}</small>{/if}
      <b>{score(row.points)}</b>
    </li>
  {/each}
</ol>

<style>
  li {
    display: flex;
    align-items: baseline;
    gap: 0.5em;
    padding-inline: 0.4em 0.6em;
    border-radius: 0.4em;
    font-weight: 600;
    font-variant-numeric: tabular-nums;
    line-height: 1.62;
  }
  li:nth-child(odd) {
    background: var(--sunken);
  }
  .leads {
    color: var(--gold);
  }
  .rank {
    flex: none;
    min-width: 1.45em;
    text-align: right;
  }
  small {
    flex: none;
    font-size: 0.6em;
    font-weight: 400;
  }
  b {
    margin-left: auto;
  }
</style>
