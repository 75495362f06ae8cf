<!-- @component What a review says of the move on show, and the ways on from it. -->
<script lang="ts">
  import type { Sitting } from '../match/sitting.svelte';
  import Pending from '../pieces/Pending.svelte';
  import { t } from '../state/messages.svelte';
  import { attempt } from '../state/notices.svelte';
  import { Single } from '../state/single.svelte';
  import Course from './Course.svelte';
  import type { Judged, Reviewing } from './review.svelte';

  /** `before` is the table on which the move was chosen, which is where it has its name. */
  let { reviewing, before }: { reviewing: Reviewing; before: Sitting } = $props();

  const { review, moves, judged, nextFault, reel } = $derived(reviewing);
  const retrying = new Single();
  const count = (verdict: Judged['verdict']) => moves.filter((move) => move.verdict === verdict).length;
  const tally = $derived({
    best: count('best'),
    good: count('good'),
    mistake: count('mistake'),
    blunder: count('blunder'),
  });
  let hasOpened = false;

  // It opens where there is something to learn, unless the reader has gone on alone.
  $effect(() => {
    if (hasOpened || !review) return;
    hasOpened = true;
    const first = nextFault ?? moves[0];
    if (first && reel.index === 0) reviewing.show(first);
  });
</script>

<div class="commentary">
  {#if !review}
    {#if reviewing.loaded.error}<Pending error={reviewing.loaded.error} />{/if}
    <p role="status">{t('review-working')}</p>
  {:else if !moves.length}
    <p>{t('review-empty')}</p>
  {:else}
    <p aria-live={reel.isPlaying ? 'off' : 'polite'} data-verdict={judged?.verdict}>
      {#if judged}
        <b>{before.describe(judged.move.action)} · {t(`review-verdict-${judged.verdict}`)}</b>{judged.exact
          ? ''
          : ` (${t('review-estimate')})`}.
        {t(`review-${judged.reason}`, { ...judged.figures, best: before.describe(judged.best.action) })}
      {:else}
        {t('review-tally', tally)}{review.whole ? '' : `. ${t('review-partial')}`}
      {/if}
    </p>
    <Course
      {reviewing}
      label="{t('review-course', { name: before.seats[reel.side]?.name ?? '' })}. {t('review-tally', tally)}"
    />
    <div class="row">
      <button
        type="button"
        class="button"
        aria-disabled={!nextFault}
        onclick={() => nextFault && reviewing.show(nextFault)}
      >
        {t('review-next')}
      </button>
      {#if !reel.replay.sealed_until}
        <button
          type="button"
          class="button"
          aria-disabled={!judged || retrying.isBusy}
          onclick={() => judged && retrying.run(() => attempt(reviewing.retry(judged)))}
        >
          {t('review-retry')}
        </button>
      {/if}
    </div>
  {/if}
</div>

<style>
  .commentary {
    display: grid;
    align-content: start;
    gap: 0.3rem;
    min-height: 9rem;
    padding-block: 0.35rem 0.2rem;
  }
  p {
    min-height: 3.6em;
    font-size: 0.85rem;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
  b {
    color: var(--good);
  }
  [data-verdict='mistake'] b {
    color: light-dark(#855400, #f2cb6c);
  }
  [data-verdict='blunder'] b {
    color: var(--bad);
  }
  .row {
    flex-wrap: nowrap;
    gap: 0.3rem;
  }
  button {
    flex: 1 1 auto;
    padding-inline: 0.4rem;
    font-size: 0.82rem;
  }
</style>
