<!-- @component What moves a tournament on: its start, and its pauses. -->
<script lang="ts">
  import Icon from '../pieces/Icon.svelte';
  import { t } from '../state/messages.svelte';
  import { mostRounds } from './estimate';
  import type { LiveTournament } from './live.svelte';
  import type { Tournament } from './types';

  /** The second half of a double tap falls on the button that the first half has brought. */
  const ECHO_MS = 500;

  let { live, view }: { live: LiveTournament; view: Tournament } = $props();

  let pressedAt = -Infinity;

  const present = $derived(view.standings.filter(({ withdrawn }) => !withdrawn).length);
  const most = $derived(mostRounds(present));
  const isWaiting = $derived(view.status === 'waiting');
  const lacksEntrants = $derived(isWaiting && present < 2);
  const isCut = $derived(isWaiting && !lacksEntrants && view.rounds > most);
  const next = $derived(isWaiting ? 'start' : view.paused ? 'resume' : 'pause');

  function press({ timeStamp, detail }: MouseEvent) {
    if (lacksEntrants || (detail && timeStamp - pressedAt < ECHO_MS)) return;
    pressedAt = timeStamp;
    void live.command(next, isCut ? { rounds: most } : undefined);
  }
</script>

<div class="host">
  <button
    type="button"
    class={['button', { primary: next !== 'pause', large: isWaiting }]}
    aria-disabled={live.isBusy || lacksEntrants}
    onclick={press}
  >
    <Icon name={next === 'pause' ? 'pause' : 'play'} />
    {isCut
      ? t('tournament-start-with', { rounds: t('tournament-rounds-count', { count: most }) })
      : t(`tournament-${next}`)}
  </button>
  {#if lacksEntrants}
    <p class="soft">{t('refused-too_few_entrants')}</p>
  {:else if isCut}
    <p class="soft">{t('refused-too_many_rounds', { limit: most })}</p>
  {/if}
</div>

<style>
  .host {
    display: grid;
    justify-items: center;
    gap: 0.3rem;
    text-align: center;
  }
  p {
    font-size: 0.875em;
    line-height: 1.25;
  }
</style>
