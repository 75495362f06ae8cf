<!-- @component The quiz on the whole screen, for the back of the room. It shows what a spectator sees. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from '../../pieces/Icon.svelte';
  import Notices from '../../pieces/Notices.svelte';
  import { attempt } from '../../state/notices.svelte';
  import { session } from '../../state/session.svelte';
  import type { Scene } from '../contract';
  import Standings from './Standings.svelte';

  interface Props {
    scene: Scene<'trivia'>;
    isCreator: boolean;
    question: Snippet;
    saving: Snippet;
    onclose: () => void;
  }

  let { scene, isCreator, question, saving, onclose }: Props = $props();

  const MAX_NAMES = 3;

  const { match, view, seats, nameOf, t } = $derived(scene);
  const command = $derived(match.paused === 'creator' ? 'resume' : 'pause');
  const mayPause = $derived(
    isCreator && match.status === 'playing' && match.visibility === 'private' && !match.tournament,
  );
  const headline = $derived.by(() => {
    if (match.paused) return t(`paused-${match.paused}`);
    if (!match.result) return match.status === 'abandoned' ? t('result-abandoned') : '';
    const { winners } = match.result;
    const count = winners.length;
    const names = count > MAX_NAMES ? t('players-count', { count }) : winners.map(nameOf).join(', ');
    return count ? t('result-winners', { count, names }) : t('result-drawn');
  });

  function togglePause() {
    const params = { path: { id: match.id } };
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
      <p role="status">{headline}</p>
      {#if mayPause}
        <button
          type="button"
          class="button"
          disabled={match.paused === 'everyone_away'}
          onclick={togglePause}
        >
          <Icon name={command === 'pause' ? 'pause' : 'play'} />{t(`action-${command}`)}
        </button>
      {/if}
      {@render saving()}
      <button type="button" class="button round" aria-label={t('trivia-projector-leave')} onclick={onclose}>
        <Icon name="close" />
      </button>
    </div>
    {@render question()}
    <div class="standings"><Standings {view} {seats} leaders={10} /><Notices /></div>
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
    grid-template: auto 1fr / minmax(0, 1fr);
    align-items: center;
    gap: 0.5em 1em;
    height: 100%;
    padding: 0.6em 1em;
    border: 0;
    border-radius: 0;
    font-size: max(1rem, min(2.4vw, 4.2vh));
    overflow: auto;
  }
  .felt::before {
    content: none;
  }
  .top {
    grid-column: 1 / -1;
  }
  .top p {
    flex: 1;
    color: var(--gold);
    font: 600 1.25em var(--display-font);
  }
  .top .button {
    font-size: 0.9rem;
  }
  .standings {
    font-size: 0.85em;
  }
  @media (orientation: landscape) {
    .felt {
      grid-template-columns: minmax(0, 5fr) minmax(0, 2.7fr);
    }
  }
</style>
