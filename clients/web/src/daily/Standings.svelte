<!-- @component Who has finished a puzzle, today or yesterday. -->
<script lang="ts">
  import type { Schemas } from '../api/types';
  import Choice from '../pieces/Choice.svelte';
  import Pending from '../pieces/Pending.svelte';
  import { Loaded } from '../state/loaded.svelte';
  import { t } from '../state/messages.svelte';
  import { session } from '../state/session.svelte';
  import { dayBefore, resultText } from './wording';

  let { key, today }: { key: Schemas['DailyKey']; today: string } = $props();

  let day = $state('today');
  const date = $derived(day === 'today' ? today : dayBefore(today));
  const standings = new Loaded(() => {
    const params = { path: { key }, query: { date } };
    return session.ask((api) => api.GET('/daily/{key}/standings', { params }));
  }, 10_000);
</script>

<section class="panel stack">
  <Choice
    label={t('daily-standings')}
    values={['today', 'yesterday']}
    name={(it) => t(`daily-${it}`)}
    chosen={[day]}
    onpick={(it) => (day = it)}
  />
  {#if standings.value?.date === date && standings.value.key === key}
    {const { items, you, players } = $derived(standings.value)}
    {#if you}<p>{t('daily-place', { rank: you.rank, count: players })}</p>{/if}
    {#if !items.length}<p class="help">{t('daily-nobody')}</p>{/if}
    <ol>
      {#each items as { rank, player, result, match } (player.id)}
        <li class={{ own: player.id === you?.player.id }}>
          <span>{rank}</span>
          <a class="clipped" href="/p/{player.id}"><bdi>{player.name}</bdi></a>
          {#if match}
            <a href="/m/{match}/replay">{resultText(result)}</a>
          {:else}
            <span>{resultText(result)}</span>
          {/if}
        </li>
      {/each}
    </ol>
  {:else}
    <Pending error={standings.error} />
  {/if}
</section>

<style>
  li {
    display: grid;
    grid-template-columns: 2rem minmax(0, 1fr) auto;
    gap: 0.5rem;
    padding: 0.5rem;
    border-radius: 0.5rem;
    font-variant-numeric: tabular-nums;
  }
  .own {
    background: var(--sunken);
    font-weight: 700;
  }
</style>
