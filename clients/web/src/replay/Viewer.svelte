<!-- @component A replay on the game's own screen. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Match } from '../api/types';
  import type { AnyGame } from '../games/contract';
  import { gameName } from '../games/faces';
  import { Clock } from '../match/clock';
  import Fairness from '../match/Fairness.svelte';
  import { LiveMatch } from '../match/live.svelte';
  import Log from '../match/Log.svelte';
  import Seats from '../match/Seats.svelte';
  import { Sitting } from '../match/sitting.svelte';
  import Stage from '../match/Stage.svelte';
  import { reasonText, statusText } from '../match/status';
  import Choice from '../pieces/Choice.svelte';
  import { termsOf } from '../setup/wording';
  import { t } from '../state/messages.svelte';
  import Commentary from './Commentary.svelte';
  import { saveReplay } from './file';
  import { Reel, type Replay } from './reel.svelte';
  import { Reviewing } from './review.svelte';
  import Transport from './Transport.svelte';

  let {
    replay,
    finished,
    game,
    isReview,
  }: { replay: Replay; finished: Match; game: AnyGame; isReview: boolean } = $props();

  const reel = untrack(() => new Reel(replay, finished, game));
  // It is never opened, so nothing is followed and nothing is sent.
  const sitting = untrack(() => new Sitting(new LiveMatch(replay.id), game, () => reel.match));

  const reviewing = untrack(() => (isReview ? new Reviewing(reel) : undefined));
  const before = untrack(
    () => new Sitting(new LiveMatch(replay.id), game, () => reel.matchAt(reel.index - 1)),
  );

  const { match, scene, lines } = $derived(sitting);
  const title = $derived(`${gameName(replay.setup)} · ${t(isReview ? 'review-title' : 'replay-title')}`);
  const hasSides = $derived(
    game.side && replay.steps.some(({ table }) => game.hasSides?.(table.view) ?? true),
  );
  /** Paused, so that it shows the step's time and does not run on. */
  const clock = $derived(new Clock({ ...match, paused: 'creator' }));
  const caption = $derived.by(() => {
    const rulings = (reel.step?.rulings ?? []).map((ruling) => {
      if (ruling.type === 'undo') return t('replay-undone');
      if (ruling.type === 'end') return t('replay-ended');
      if (ruling.type === 'sit_down') return t('replay-sat-down', { name: scene?.nameOf(ruling.seat) ?? '' });
      if (ruling.type !== 'late' && ruling.type !== 'leave') return undefined;
      return t(ruling.type === 'late' ? 'replay-late' : 'replay-left', {
        name: scene?.nameOf(ruling.seat) ?? '',
      });
    });
    const round = match.best_of > 1 && t('round-of', { round: match.round, total: match.best_of });
    const sentences = new Set([...rulings, lines.at(-1)?.text, reasonText(sitting)]);
    return [round, [...sentences].filter(Boolean).join(' ')].filter(Boolean).join(' · ');
  });
</script>

<svelte:head><title>{title} · Tapete</title></svelte:head>

<Stage
  class={['replay', { review: isReview }]}
  data-step={reel.index}
  {title}
  subtitle={termsOf(match)}
  pinsControls
>
  {#snippet seats()}<Seats {sitting} />{/snippet}

  {#snippet bar()}
    <div
      class={['bar', { short: isReview }]}
      aria-live={reel.isPlaying ? 'off' : 'polite'}
      aria-atomic="true"
    >
      <p class="status clipped">{statusText(sitting)}</p>
      <p class="caption clipped">{caption}</p>
    </div>
  {/snippet}

  {#snippet screen()}
    {#if scene}
      <game.Screen
        {...scene}
        you={hasSides ? reel.side : null}
        send={() => Promise.resolve(false)}
        hint={undefined}
        {clock}
      />
    {/if}
  {/snippet}

  {#snippet controls()}{#if reviewing}<Commentary {reviewing} {before} />{/if}<Transport {reel} />{/snippet}

  {#snippet more()}
    {#if (hasSides || isReview) && sitting.seats.length > 1}
      <Choice
        label={t(isReview ? 'review-seat' : 'replay-sides')}
        values={[...sitting.seats.keys()]}
        name={(seat) => sitting.seats[seat]?.name ?? ''}
        chosen={[reel.side]}
        onpick={(seat) => (reel.side = seat)}
      />
    {/if}
    <div class="row">
      <button type="button" class="button" onclick={() => saveReplay(replay)}>{t('replay-save')}</button>
      <a class="button quiet" href="/m/{replay.id}">{t('replay-to-match')}</a>
    </div>
    <p class="help keys">{t('replay-help')}</p>
    <Log {sitting} />
    <Fairness match={finished} />
  {/snippet}
</Stage>

<style>
  .bar {
    height: 2.95rem;
    padding-top: 0.15rem;
    text-align: center;
  }
  .status {
    min-height: 1.2em;
    font: 600 clamp(1.05rem, 2.4vw, 1.4rem) / 1.2 var(--display-font);
  }
  .caption {
    color: var(--soft);
    font-size: 0.85rem;
  }
  /* A phone gives the room to the commentary, whose chart stands in for the slider. */
  @media (width < 60rem) {
    .short {
      height: 1.4rem;
    }
    .short .status,
    :global(.review .transport > :first-child) {
      display: none;
    }
  }
  @media (hover: none) {
    .keys {
      display: none;
    }
  }
  @media (min-width: 60rem) {
    .bar {
      height: 3.4rem;
    }
  }
</style>
