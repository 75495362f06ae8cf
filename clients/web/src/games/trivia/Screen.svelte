<script lang="ts">
  import Countdown from '../../pieces/Countdown.svelte';
  import Icon from '../../pieces/Icon.svelte';
  import { isForTable } from '../../pieces/keys';
  import { notify } from '../../state/notices.svelte';
  import { session } from '../../state/session.svelte';
  import type { ScreenProps } from '../contract';
  import { bestsOf } from './bests';
  import Feedback from './Feedback.svelte';
  import HostControls from './HostControls.svelte';
  import { optionKeyed } from './naming';
  import Projector from './Projector.svelte';
  import Question from './Question.svelte';
  import Standings from './Standings.svelte';

  const scene: ScreenProps<'trivia'> = $props();

  const LEADERS = 3;
  /** The final table of a larger room is its leaders; the report has everyone. */
  const MOST_LISTED = 40;

  let isProjected = $state(false);

  const { match, view, seats, you, canMove, hint, clock, send, t } = $derived(scene);
  const isCreator = $derived(match.creator_id === session.id);
  const isOver = $derived(match.status !== 'playing');
  const bests = $derived(bestsOf(scene));
  const ownRank = $derived(
    you !== null && seats.length > LEADERS ? match.result?.seats[you]?.rank : undefined,
  );
  const pick = (option: number) => send({ type: 'answer', option });

  function onkeydown(event: KeyboardEvent) {
    if (!canMove || event.repeat || !isForTable(event)) return;
    const option = optionKeyed(event.key, view.question.options);
    if (option !== undefined) void pick(option);
    else if (/^\d$/.test(event.key)) notify(t('trivia-press-letter'));
  }
</script>

<svelte:window {onkeydown} />

{#snippet question()}
  <div class="asking">
    {#key `${match.round}/${view.number}`}<Question
        {view}
        {canMove}
        {isProjected}
        hinted={hint?.option}
        onpick={pick}
      />{/key}
    <div class="time">
      {#if !view.reveal && !match.paused && !scene.trouble}<Countdown {clock} bar />{/if}
    </div>
    <Feedback {scene} />
  </div>
{/snippet}

{#snippet reporting()}
  {#if isCreator && (you === null || (isOver && seats.filter(({ kind }) => kind === 'human').length > 1))}
    <a class={['button', { primary: isOver }]} href="/m/{match.id}/report">
      <Icon name="book" />{t('trivia-report')}
    </a>
  {/if}
{/snippet}

{#if isProjected}
  <Projector {scene} {question} {reporting} onclose={() => (isProjected = false)} />
{:else}
  <div class="quiz">
    {#if match.can_host && scene.host}<div class="row centred"><HostControls {scene} /></div>{/if}
    {#if ownRank}<p class="rank">{t('trivia-own-rank', { rank: ownRank, count: seats.length })}</p>{/if}
    {@render question()}
    <div>
      <Standings {scene} leaders={!isOver ? LEADERS : seats.length > MOST_LISTED ? 10 : seats.length} />
      <p class="row centred bests">
        {#if bests.own != null}<span class="tag">
            {t('trivia-own-best', { points: bests.own })}
          </span>{/if}
        {#if bests.server != null}<span class="tag">
            {t('trivia-server-best', { points: bests.server })}
          </span>{/if}
      </p>
    </div>
    <div class="row centred">
      {#if you === null}
        <button type="button" class="button" onclick={() => (isProjected = true)}>
          <Icon name="eye" />{t('trivia-projector')}
        </button>
      {/if}
      {@render reporting()}
    </div>
  </div>
{/if}

<style>
  .quiz,
  .asking {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.55em;
  }
  .quiz {
    align-self: start;
    justify-self: center;
    width: min(100%, 46rem);
    font-size: clamp(0.95rem, 2.6cqw, 1.25rem);
  }
  .rank {
    color: var(--gold);
    font: 600 1.3em var(--display-font);
    text-align: center;
  }
  .time {
    height: 1em;
    line-height: 1;
  }
  .bests:has(span) {
    margin-top: 0.4em;
  }
  .button {
    font-size: 0.9rem;
  }
</style>
