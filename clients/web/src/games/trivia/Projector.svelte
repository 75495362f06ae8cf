<!-- @component The quiz on the whole screen, for the back of the room. It shows what a spectator sees. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { linkTo } from '../../match/link';
  import { creditedWinners, lastRound } from '../../match/seats';
  import Icon from '../../pieces/Icon.svelte';
  import Notices from '../../pieces/Notices.svelte';
  import Podium from '../../pieces/Podium.svelte';
  import { Loaded } from '../../state/loaded.svelte';
  import { listOf } from '../../state/messages.svelte';
  import { attempt } from '../../state/notices.svelte';
  import { session } from '../../state/session.svelte';
  import type { ScreenProps } from '../contract';
  import Fitted from './Fitted.svelte';
  import HostControls from './HostControls.svelte';
  import { standingsOf } from './ranking';
  import Standings from './Standings.svelte';

  interface Props {
    scene: ScreenProps<'trivia'>;
    question: Snippet;
    reporting: Snippet;
    onclose: () => void;
  }

  let { scene, question, reporting, onclose }: Props = $props();

  const MAX_NAMES = 3;
  const LEADERS = 10;
  /** The last answer is read before the podium comes. */
  const READING_MS = 6000;

  const { match, view, nameOf, trouble, t } = $derived(scene);
  const id = untrack(() => match.id);
  const link = new Loaded(() => linkTo(id));
  const isFinished = $derived(match.status === 'finished');
  const command = $derived(match.can_resume ? 'resume' : match.can_pause && 'pause');
  const names = (seats: number[]) =>
    seats.length > MAX_NAMES ? t('players-count', { count: seats.length }) : listOf(seats.map(nameOf));

  /** Until the host chooses, it is the podium as soon as the last answer has been read. */
  let choice = $state<'podium' | 'question'>();
  let wasRead = $state(untrack(() => isFinished));
  const showsPodium = $derived(isFinished && (choice ? choice === 'podium' : wasRead || !view.reveal));
  const waitsForHost = $derived(Boolean(match.host_paced) && view.number === view.total);

  $effect(() => {
    if (!isFinished || waitsForHost) return;
    const timer = setTimeout(() => (wasRead = true), READING_MS);
    return () => clearTimeout(timer);
  });

  const headline = $derived.by(() => {
    if (match.paused) return t(`paused-${match.paused}`);
    if (match.status === 'abandoned') return t('result-abandoned');
    if (showsPodium) {
      const winners = creditedWinners(match).length ? creditedWinners(match) : (match.result?.winners ?? []);
      if (winners.length) return t('result-winners', { count: winners.length, names: names(winners) });
      return view.scores.length > 1 ? t('result-drawn') : '';
    }
    const { round, best_of: total } = match;
    const winners = lastRound(match)?.winners;
    if (winners)
      return winners.length
        ? t('round-won-by', { round, names: names(winners) })
        : t('round-drawn', { round });
    return total > 1 ? t('round-of', { round, total }) : '';
  });

  const steps = $derived.by(() => {
    const scorers = showsPodium ? standingsOf(scene).filter(({ correct }) => correct > 0) : [];
    return [1, 2, 3].flatMap((rank) => {
      const rows = scorers.filter((row) => row.rank === rank);
      const [first] = rows;
      if (!first) return [];
      const figure =
        match.best_of > 1
          ? t('seat-wins', { count: first.seat.wins })
          : t('trivia-points-count', { count: first.points });
      return { rank, names: rows.map(({ seat }) => seat.name), figure };
    });
  });

  function togglePause() {
    const params = { path: { id } };
    if (command)
      void attempt(session.act((api) => api.POST(`/matches/{id}/${command}`, { params, body: {} })));
  }

  function fillScreen(dialog: HTMLDialogElement) {
    dialog.showModal();
    // Where the browser refuses, the dialog still fills the window.
    if (document.fullscreenEnabled) dialog.firstElementChild?.requestFullscreen().catch(() => undefined);
  }
</script>

<dialog aria-label={t('trivia-projector')} {onclose} {@attach fillScreen}>
  <div class="felt">
    <div class="row top">
      <p role="status" class={{ trouble }}>{trouble ?? headline}</p>
      <HostControls {scene} isProjected />
      {#if command}
        <button type="button" class="button" onclick={togglePause}>
          <Icon name={command === 'pause' ? 'pause' : 'play'} />{t(`action-${command}`)}
        </button>
      {/if}
      {#if isFinished}
        <button
          type="button"
          class={['button', { primary: !showsPodium }]}
          onclick={() => (choice = showsPodium ? 'question' : 'podium')}
        >
          {t(showsPodium ? 'trivia-last-question' : 'trivia-podium')}
        </button>
      {/if}
      {#if match.status !== 'playing'}{@render reporting()}{/if}
      <button type="button" class="button round" aria-label={t('trivia-projector-leave')} onclick={onclose}>
        <Icon name="close" />
      </button>
    </div>
    <Fitted>
      {#if showsPodium}
        <div class="podium">
          <Podium label={t('trivia-podium')} {steps} more={(count) => t('trivia-more-players', { count })} />
        </div>
      {:else}
        {@render question()}
      {/if}
    </Fitted>
    <Fitted>
      <div class="side">
        <!-- The final table would give the podium away. -->
        {#if !isFinished || showsPodium}<Standings {scene} leaders={LEADERS} isNarrow />{/if}
        {#if match.late_joins && match.status === 'playing' && link.value}
          <p class="join">{t('trivia-join-at', { link: link.value.replace(/^\w+:\/\//, '') })}</p>
        {/if}
      </div>
    </Fitted>
    <div class="notices"><Notices /></div>
  </div>
</dialog>

<style>
  dialog {
    width: 100%;
    max-width: none;
    height: 100%;
    max-height: none;
    border: 0;
  }
  .felt {
    display: grid;
    grid-template: auto minmax(0, 2fr) minmax(0, 1fr) / minmax(0, 1fr);
    gap: 0.4em 0.8em;
    height: 100%;
    padding: 0.4em 0.8em 0.6em;
    border: 0;
    border-radius: 0;
    font-size: max(1rem, min(2.5vw, 4.4vh));
  }
  .felt::before {
    content: none;
  }
  .top {
    grid-column: 1 / -1;
    justify-content: end;
  }
  .top p {
    flex: 1 1 8em;
    color: var(--gold);
    font: 600 0.95em / 1.1 var(--display-font);
    overflow-wrap: anywhere;
  }
  .top .trouble {
    padding: 0.25em 0.5em;
    border-radius: 0.4em;
    background: #a51f2b;
    color: #fff;
    font: 700 0.7em / 1.15 var(--text-font);
  }
  .top .button {
    font-size: 0.9rem;
  }
  .podium {
    font-size: 1.25em;
  }
  .side {
    font-size: 0.8em;
  }
  .join {
    margin-top: 0.8em;
    font-size: 0.8em;
    text-align: center;
    overflow-wrap: anywhere;
  }
  .notices {
    position: absolute;
    font-size: 0.7em;
  }
  /* Clear of the button that has just failed. */
  .notices :global(p) {
    inset-block: auto 1rem;
  }
  @media (orientation: landscape) {
    .felt {
      grid-template: auto minmax(0, 1fr) / minmax(0, 5fr) minmax(0, 2.2fr);
    }
  }
</style>
