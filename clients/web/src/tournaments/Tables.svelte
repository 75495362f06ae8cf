<!-- @component The round's tables, and in a break those to come. -->
<script lang="ts">
  import { t } from '../state/messages.svelte';
  import Pairing from './Pairing.svelte';
  import { comingTables, currentTables, isOver, type Roster } from './reading';
  import Shortened from './Shortened.svelte';
  import type { Table, Tournament } from './types';
  import { roundName } from './wording';

  let { view, roster }: { view: Tournament; roster: Roster } = $props();

  const coming = $derived(isOver(view) ? [] : comingTables(view));
</script>

{#snippet list(title: string, tables: Table[])}
  <h2>{title}</h2>
  <Shortened items={tables} most={24} keeps={({ entrants }) => entrants.includes(view.you ?? -1)}>
    {#snippet children(shown)}
      <ul class="entries" aria-label={title}>
        {#each shown as table (table.table)}<li><Pairing {view} {roster} {table} /></li>{/each}
      </ul>
    {/snippet}
  </Shortened>
{/snippet}

{#if coming.length}{@render list(t('tournament-next-tables'), coming)}{/if}
{@render list(roundName(view, view.round), currentTables(view))}

<style>
  h2 {
    margin-top: 0.3rem;
    font-size: 1.15rem;
  }
  ul {
    --entry-width: 13rem;
  }
</style>
