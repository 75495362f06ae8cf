<!-- @component The first three places. It is sized by its font. -->
<script lang="ts">
  import Icon from '../pieces/Icon.svelte';
  import { t } from '../state/messages.svelte';
  import { podiumOf } from './reading';
  import type { Tournament } from './types';
  import { nameOf, score } from './wording';

  const MOST_NAMES = 3;

  let { view }: { view: Tournament } = $props();

  const steps = $derived(podiumOf(view));
</script>

{#if steps.length}
  <ol aria-label={t('tournament-podium')}>
    {#each steps as { rank, rows } (rank)}
      <li class="place-{rank}" value={rank}>
        {#if rank === 1}<span class="cup"><Icon name="trophy" /></span>{/if}
        {#each rows.slice(0, MOST_NAMES) as row (row.entrant)}<b class="wrapped">{nameOf(row)}</b>{/each}
        {#if rows.length > MOST_NAMES}
          <span>{t('tournament-and-more', { count: rows.length - MOST_NAMES })}</span>
        {/if}
        <span class="step">
          <b>{rank}</b>
          {#if view.format !== 'knockout'}
            <small>{score(rows[0]?.points ?? 0)} {t('tournament-figure-points-short')}</small>
          {/if}
        </span>
      </li>
    {/each}
  </ol>
{/if}

<style>
  ol {
    display: flex;
    align-items: end;
    justify-content: center;
    gap: 0.3em;
    line-height: 1.15;
    text-align: center;
  }
  li {
    display: grid;
    flex: 0 1 33%;
    gap: 0.25em;
    min-width: 0;
    animation: rise 0.6s var(--delay) backwards;
  }
  .place-1 {
    --metal: var(--gold);
    --height: 5.4em;
    --delay: 0.8s;
  }
  .place-2 {
    --metal: #d5dde2;
    --height: 4.2em;
    --delay: 0.4s;
    order: -1;
  }
  .place-3 {
    --metal: #e0a878;
    --height: 3.3em;
    --delay: 0s;
  }
  .cup {
    color: var(--gold);
    font-size: 1.7em;
    line-height: 1;
  }
  .step {
    display: grid;
    align-content: center;
    height: var(--height);
    border-radius: 0.5em 0.5em 0.15em 0.15em;
    background: var(--metal);
    box-shadow: inset 0 -0.3em 0 #0002;
    color: #2a1f05;
  }
  .step b {
    font-size: 1.6em;
    line-height: 1;
  }
</style>
