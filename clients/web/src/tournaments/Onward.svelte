<!-- @component The way on from a tournament's match that is over. Whoever was there for it is taken back. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Match } from '../api/types';
  import { hasEnded } from '../match/seats';
  import { t } from '../state/messages.svelte';
  import { router } from '../state/router.svelte';
  import { pageOf } from './returning';
  import { noteTrip, trip } from './ushering';

  /** Time to take in the result. */
  const RESULT_SECONDS = 6;

  let { match: view }: { match: Match } = $props();

  const match = $derived(view.id);
  const page = $derived(pageOf(view.tournament ?? ''));
  const isOver = $derived(hasEnded(view));

  let isDue = $state(untrack(() => !isOver || trip() === match));
  let seconds = $state(RESULT_SECONDS);

  $effect(() => {
    if (!isDue) return;
    const id = match;
    noteTrip(id);
    return () => {
      if (trip() === id) noteTrip(undefined);
    };
  });
  $effect(() => {
    if (!isOver || !isDue) return;
    // By the clock and not by ticks, which a phone that dozes leaves out.
    const dueAt = Date.now() + RESULT_SECONDS * 1000;
    const timer = setInterval(() => {
      seconds = Math.max(0, Math.ceil((dueAt - Date.now()) / 1000));
      if (!seconds) router.replace(page);
    }, 250);
    return () => clearInterval(timer);
  });
</script>

{#if isOver}
  <div class="row centred">
    <a class="button primary" href={page}>
      {isDue ? t('tournament-returning', { seconds }) : t('tournament-go-standings')}
    </a>
    {#if isDue}
      <button type="button" class="button" onclick={() => (isDue = false)}>{t('tournament-stay')}</button>
    {/if}
  </div>
{/if}

<style>
  .row {
    flex-wrap: nowrap;
    gap: 0.35rem;
    margin-bottom: 0.4rem;
  }
  .button {
    padding-inline: 0.8rem;
    font-size: 0.88rem;
    font-variant-numeric: tabular-nums;
  }
</style>
