<!-- @component The line at the head of the baize: whose turn it is and for how long, or how it all ended. -->
<script lang="ts">
  import Countdown from '../pieces/Countdown.svelte';
  import Icon from '../pieces/Icon.svelte';
  import { t } from '../state/messages.svelte';
  import type { Clock } from './clock';
  import Rematch from './Rematch.svelte';
  import { hasEnded, lastRound } from './seats';
  import type { Sitting } from './sitting.svelte';
  import { spanText } from './span';
  import {
    idleText,
    noResultText,
    ownOutcome,
    proposalText,
    reasonText,
    rematchText,
    statusText,
    troubleText,
  } from './status';

  let { sitting, clock }: { sitting: Sitting; clock: Clock } = $props();

  const { match } = $derived(sitting);
  const isOver = $derived(hasEnded(match));
  const hasWon = $derived(ownOutcome(sitting) === 'won');
  const trouble = $derived(troubleText(sitting));
  const isSending = $derived(sitting.live.isBusy && !isOver);
  const noResult = $derived(noResultText(sitting));
  /** Without a link, whose turn it was is no longer known to be so. */
  const headline = $derived.by(() => {
    if (isSending) return t('connection-sending');
    if (trouble) return t('web-offline');
    return noResult ? t('web-no-result') : statusText(sitting);
  });
  const isLit = $derived(hasWon || (sitting.canMove && !isSending && !trouble));
  const remark = $derived.by(() => {
    if (trouble) return trouble;
    if (sitting.isAway && !isOver) return t('away-notice');
    if (proposalText(sitting) && (sitting.isAsked || !sitting.own.length)) return proposalText(sitting);
    if (match.paused) return idleText(sitting, clock);
    if (lastRound(match) && clock.resumesInMs !== null) {
      return t('round-next', { seconds: Math.max(1, Math.ceil(clock.resumesInMs / 1000)) });
    }
    if (match.status !== 'playing') return noResult ?? reasonText(sitting);
    const round = match.best_of > 1 && t('round-of', { round: match.round, total: match.best_of });
    return [round, !sitting.own.length && !match.can_host && t('spectating')].filter(Boolean).join(' · ');
  });
</script>

<div class={['bar', { over: isOver, lit: isLit, offline: trouble }]}>
  <div>
    <p class="status">
      {#if hasWon}<Icon name="trophy" />{/if}{headline}
    </p>
    {#if remark}
      <p class="remark">{remark}</p>
    {:else if sitting.lines.length && sitting.showsBoard}
      <p class="remark latest clipped" aria-hidden="true">{sitting.lines.at(-1)?.text}</p>
    {/if}
  </div>
  {#if isOver && match.daily}
    <a class="button primary" href="/daily/{match.daily.key}">{t('daily-to-standings')}</a>
  {:else if isOver}
    <Rematch {sitting} text={rematchText(sitting)} />
  {:else if sitting.isAway}
    <button type="button" class="button primary" onclick={() => sitting.command('return')}>
      {t('away-return')}
    </button>
  {:else if match.can_resume}
    <button type="button" class="button primary" onclick={() => sitting.command('resume')}>
      <Icon name="play" />{t('action-resume')}
    </button>
  {:else if !match.paused && !sitting.live.isOffline}
    <Countdown {clock} />
    {const label = $derived(idleText(sitting, clock))}
    {#if label && clock.idleMs !== null}
      <span class="idle" role="timer" aria-label={label} title={label}>
        <Icon name="clock" />{spanText(clock.idleMs)}
      </span>
    {/if}
  {/if}
</div>

<style>
  .bar {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: clamp(0.5rem, 2vw, 1rem);
    min-height: 3rem;
    padding: 0.1rem 0.25rem;
  }
  .bar > div {
    min-width: 0;
    padding-block: 0.2rem;
  }
  .status {
    display: flex;
    align-items: center;
    gap: 0.35em;
    font: 600 clamp(1.05rem, 2.4vw, 1.4rem) / 1.15 var(--display-font);
    overflow-wrap: anywhere;
  }
  .lit .status {
    color: var(--gold);
  }
  .idle {
    display: flex;
    flex: none;
    align-items: center;
    gap: 0.25em;
    color: var(--soft);
    font-size: 0.8rem;
  }
  .over:has(:global(.offer)) {
    flex-wrap: wrap;
    row-gap: 0.25rem;
  }
  .over {
    animation: rise 0.4s ease-out;
  }
  .over .status {
    font-size: clamp(1.2rem, 3vw, 1.7rem);
  }
  .remark {
    color: var(--soft);
    font-size: clamp(0.75rem, 2vw, 0.88rem);
    line-height: 1.2;
  }
  .offline .remark {
    color: var(--bad);
    font-weight: 700;
  }
  .button {
    flex: none;
    padding-inline: 0.8rem;
    font-size: 0.92rem;
  }
  .bar:not(:has(:global(.button))) .status {
    justify-content: center;
  }
  .bar:not(:has(:global(.button))) {
    text-align: center;
  }
  /* The countdown keeps its place while the words change. */
  @media (max-width: 40rem) {
    .bar:has(:global([role='timer'])) > div {
      flex: 1;
      text-align: left;
    }
    .bar:has(:global([role='timer'])) > div > .status {
      justify-content: start;
    }
  }
  /* A wide page has the whole log beside the table. */
  @media (min-width: 60rem) {
    .latest {
      display: none;
    }
  }
</style>
