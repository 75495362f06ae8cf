<!-- @component What the tournament holds for this player: the way in, their next rival, or the way back. -->
<script lang="ts">
  import Icon from '../pieces/Icon.svelte';
  import { t } from '../state/messages.svelte';
  import JoinForm from './JoinForm.svelte';
  import type { LiveTournament } from './live.svelte';
  import { isOver, takesEntrants } from './reading';
  import type { Tournament } from './types';
  import { ownText } from './wording';

  let { live, view }: { live: LiveTournament; view: Tournament } = $props();

  const { own } = $derived(live);
  const text = $derived(own ? ownText(view, live.roster, own) : '');
  const mayReturn = $derived(own?.withdrawn && !own.removed && !own.eliminated && !isOver(view));
</script>

<div class={['own', { isEmpty: !text }]}>
  <p class="wrapped" role="status">{text}</p>
  {#if view.match}
    <a class="button primary" href="/m/{view.match}"><Icon name="play" />{t('tournament-go-match')}</a>
  {/if}
  {#if mayReturn}
    <button
      type="button"
      class="button primary large"
      aria-disabled={live.isBusy}
      onclick={() => live.command('join')}
    >
      {t('tournament-back')}
    </button>
  {/if}
</div>
{#if !own && !isOver(view) && !live.isHost}
  {#if takesEntrants(view)}
    <JoinForm {live} isLate={view.status === 'playing'} />
  {:else}
    <p class="own">{t('tournament-closed')}</p>
  {/if}
{/if}

<style>
  .own {
    display: grid;
    justify-items: center;
    gap: 0.5rem;
    padding: 0.6rem 0.75rem;
    border-radius: 0.8rem;
    background: var(--sunken);
    font-weight: 600;
    line-height: 1.3;
    text-align: center;
  }
  /* It stays on the page, so that a screen reader hears its first words. */
  .isEmpty {
    position: absolute;
    padding: 0;
  }
</style>
