<script lang="ts">
  import type { Schemas } from '../api/types';
  import { nameAmong } from '../match/names';
  import Choice from '../pieces/Choice.svelte';
  import { t } from '../state/messages.svelte';
  import { session } from '../state/session.svelte';
  import Sheet from './Sheet.svelte';
  import { amount, dateOf, recordName } from './wording';

  let { game, tables }: { game: string; tables: Schemas['Leaderboard'][] } = $props();

  let chosen = $state<string>();
  const table = $derived(
    tables.find(({ id }) => id === chosen) ?? tables.find(({ people }) => people.length) ?? tables[0],
  );
</script>

{#snippet ranking(heading: string, leaders: Schemas['Leader'][], { id, unit }: Schemas['Leaderboard'])}
  {const players = $derived(leaders.map(({ player }) => player))}
  <Sheet headings={[heading, recordName(game, id), t('records-date')]}>
    {#each leaders as { rank, player, value, at } (player.id)}
      {const name = $derived(nameAmong(player, players, t))}
      <tr class={{ own: player.id === session.id }}>
        <th scope="row">
          <span class="soft">{rank}.</span>
          {#if player.id === session.id}
            <bdi class="wrapped">{name}</bdi> <span class="soft">({t('seat-you')})</span>
          {:else}
            <a href="/p/{player.id}" title={t('challenge-whom', { name })}>
              <bdi class="wrapped">{name}</bdi>
            </a>
          {/if}
        </th>
        <td><b>{amount(value, unit)}</b></td>
        <td class="soft">{dateOf(at)}</td>
      </tr>
    {/each}
  </Sheet>
{/snippet}

{#if table}
  <Choice
    label={t('records-table')}
    values={tables.map(({ id }) => id)}
    name={(id) => recordName(game, id)}
    chosen={[table.id]}
    onpick={(id) => (chosen = id)}
  />
  {#if table.mean_of}<p class="help">{t('records-mean-of', { count: table.mean_of })}</p>{/if}
  {#if table.people.length}
    {@render ranking(t('records-player'), table.people, table)}
  {:else}
    <p class="soft">{t('records-no-leaders')}</p>
  {/if}
  {#if table.programs.length}{@render ranking(t('records-programs'), table.programs, table)}{/if}
  <p class="help">{t('records-server-help')}</p>
{/if}

<style>
  .own {
    background: var(--sunken);
  }
  span {
    font-weight: 400;
  }
</style>
