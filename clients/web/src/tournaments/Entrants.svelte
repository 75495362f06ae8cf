<!-- @component Who has joined, before the start. -->
<script lang="ts">
  import Icon from '../pieces/Icon.svelte';
  import { t } from '../state/messages.svelte';
  import Entrant from './Entrant.svelte';
  import type { LiveTournament } from './live.svelte';
  import Removal from './Removal.svelte';
  import type { Standing, Tournament } from './types';
  import { nameOf } from './wording';

  let { live, view }: { live: LiveTournament; view: Tournament } = $props();

  let removing = $state.raw<Standing>();

  const rows = $derived([...view.standings].sort((one, other) => one.entrant - other.entrant));
</script>

<section class="panel stack">
  <h2>{t('tournament-entrants')}</h2>
  {#if rows.length}
    <ul class="row">
      {#each rows as row (row.entrant)}
        <li class={{ isYou: row === live.own }}>
          <Entrant {row} />
          {#if live.isHost && row !== live.own && view.status === 'waiting'}
            <button
              type="button"
              class="button quiet round"
              aria-label={t('tournament-remove', { name: nameOf(row) })}
              onclick={() => (removing = row)}
            >
              <Icon name="close" />
            </button>
          {/if}
        </li>
      {/each}
    </ul>
  {:else}
    <p class="soft">{t('tournament-nobody')}</p>
  {/if}
  <p class="help">{t(`tournament-format-${view.format}-help`)}</p>
</section>

{#if removing}<Removal {live} row={removing} onclose={() => (removing = undefined)} />{/if}

<style>
  section {
    gap: 0.6rem;
  }
  li {
    display: flex;
    align-items: center;
    max-width: 100%;
    min-height: 2.75rem;
    padding-inline: 0.9rem;
    border-radius: 2rem;
    background: var(--sunken);
    font-weight: 600;
    animation: rise 0.25s;
  }
  li:has(button) {
    padding-right: 0;
  }
  .isYou {
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
