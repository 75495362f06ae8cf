<!-- @component The unfinished tournaments, on the home page. -->
<script lang="ts">
  import type { Schemas } from '../api/types';
  import Entry from '../pieces/Entry.svelte';
  import { t } from '../state/messages.svelte';
  import { gamesText } from './wording';

  type Listed = Schemas['ListedTournament'];

  let { own, others }: { own: Listed[]; others: Listed[] } = $props();
</script>

{#snippet list(title: string, items: Listed[], areMine: boolean)}
  {#if items.length}
    <h2>{title}</h2>
    <ul class="entries" aria-label={title}>
      {#each items as item (item.id)}
        {const isWaiting = $derived(item.status === 'waiting')}
        <Entry game={item.setups[0] ?? ''} href="/t/{item.id}">
          <b class="clipped">{item.name}</b>
          <small class="clipped">{gamesText(item)}</small>
          <small class="soft">
            {t(`tournament-format-${item.format}`)} ·
            {t('tournament-entrants-count', { count: item.entrants })} ·
            {isWaiting
              ? t('tournament-status-waiting')
              : t('round-of', { round: item.round, total: item.rounds })}
          </small>
          {#snippet end()}
            <span class={['button', { primary: areMine || isWaiting }]}>
              {t(areMine ? 'web-continue' : isWaiting ? 'join' : 'watch')}
            </span>
          {/snippet}
        </Entry>
      {/each}
    </ul>
  {/if}
{/snippet}

{@render list(t('tournament-yours'), own, true)}
{@render list(t('tournament-public'), others, false)}
