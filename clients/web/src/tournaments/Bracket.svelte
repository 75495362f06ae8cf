<!-- @component A knockout's tree, from the round `from` to the final. -->
<script lang="ts">
  import { t } from '../state/messages.svelte';
  import Pairing from './Pairing.svelte';
  import { bracketOf, type Roster } from './reading';
  import Scroller from './Scroller.svelte';
  import type { Tournament } from './types';
  import { roundName } from './wording';

  let { view, roster, from = 1 }: { view: Tournament; roster: Roster; from?: number } = $props();

  const columns = $derived(bracketOf(view).slice(from - 1));
</script>

<Scroller label={t('tournament-bracket')}>
  <div class="bracket">
    {#each columns as tables, index (index)}
      {const name = $derived(roundName(view, from + index))}
      <div class="round">
        <h2>{name}</h2>
        <ol aria-label={name}>
          {#each tables as table (table.table)}<li><Pairing {view} {roster} {table} /></li>{/each}
        </ol>
      </div>
    {/each}
  </div>
</Scroller>

<style>
  .bracket {
    --gap: 0.6em;
    display: grid;
    grid-auto-columns: minmax(var(--round-width, 9.5em), 1fr);
    grid-auto-flow: column;
    gap: calc(2 * var(--gap));
    height: 100%;
  }
  .round {
    display: grid;
    grid-template: auto 1fr / minmax(0, 1fr);
  }
  h2 {
    padding-bottom: 0.2em;
    font-size: 1em;
    text-align: center;
  }
  ol,
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    grid-auto-rows: 1fr;
  }
  li {
    position: relative;
    align-items: center;
    padding-block: 0.15em;
  }
  /* The lines that join two tables to the next. */
  .round:not(:last-child) li::after,
  .round:not(:first-child) li::before {
    content: '';
    position: absolute;
    width: var(--gap);
    border: 0 solid var(--line);
  }
  .round:not(:first-child) li::before {
    top: calc(50% - 1px);
    right: 100%;
    border-top-width: 2px;
  }
  .round:not(:last-child) li:nth-child(odd)::after {
    inset: 50% auto 0 100%;
    border-width: 2px 2px 0 0;
  }
  .round:not(:last-child) li:nth-child(even)::after {
    inset: 0 auto 50% 100%;
    border-width: 0 2px 2px 0;
  }
</style>
