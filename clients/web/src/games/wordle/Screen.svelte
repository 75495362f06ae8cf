<script lang="ts">
  import { formatSeconds } from '../../match/clock';
  import { copyText } from '../../pieces/clipboard';
  import Icon from '../../pieces/Icon.svelte';
  import Name from '../../pieces/Name.svelte';
  import { notify } from '../../state/notices.svelte';
  import { changeSettings, settings } from '../../state/settings.svelte';
  import type { ScreenProps } from '../contract';
  import Grid from './Grid.svelte';
  import Keyboard from './Keyboard.svelte';
  import { squaresOf } from './squares';
  import { exactTime, scoreOf, type Board } from './words';

  let { match, view, options, seats, you, nameOf, canMove, hint, clock, send, t }: ScreenProps<'wordle'> =
    $props();

  /** Changes when the viewer's next row does, and not when a rival moves. */
  const row = $derived(`${match.round} ${you} ${view.guesses.length}`);
  let typed = $state({ row: '', text: '', isRefused: false });
  const draft = $derived(typed.row === row ? typed.text : '');

  const { length, attempts } = $derived(options);
  const revealed = $derived(view.ending ?? view.secrets);
  /** A match that is cut short has no ending, but tells its word. */
  const answer = $derived(view.answer ?? revealed?.answer);
  const ownBoard = $derived(you === null ? undefined : view.ending?.boards[you]);
  const rivals = $derived([...seats.entries()].filter(([seat]) => seat !== you));
  const isRecord = $derived(
    !rivals.length &&
      match.contest &&
      !match.sets_no_best &&
      ownBoard?.found_ms != null &&
      ownBoard.found_ms < (view.record_ms ?? Infinity),
  );
  const recordMs = $derived(isRecord ? ownBoard?.found_ms : view.record_ms);
  const notes = $derived(
    [
      t(`wordle-in-${options.language}`),
      canMove && t('wordle-attempts-left', { count: attempts - view.guesses.length }),
      clock.elapsedMs !== null &&
        t('wordle-time', { time: formatSeconds(Math.floor(clock.elapsedMs / 1000)) }),
      seats.length === 1 &&
        !match.daily &&
        (recordMs == null ? t('wordle-no-record') : t('wordle-record', { time: exactTime(recordMs) })),
      view.previous && !view.answer && t('wordle-previous', { word: view.previous.answer.toUpperCase() }),
    ].filter(Boolean),
  );

  $effect(() => {
    if (hint) write(hint.word);
  });

  function write(text: string) {
    typed = { row, text: text.slice(0, length), isRefused: false };
  }

  async function guess() {
    typed.isRefused = false;
    if (draft.length < length) notify(t('wordle-illegal-wrong_length'), 'bad');
    else if (await send({ type: 'guess', word: draft })) return;
    typed.isRefused = true;
  }

  function share(board: Board) {
    const title = t('wordle-share-title', { score: scoreOf(board, attempts) });
    void copyText(
      [
        title,
        ...squaresOf(
          board.guesses.map(({ marks }) => marks),
          settings.colourBlind,
        ),
      ].join('\n'),
    );
  }
</script>

<div
  class={['table', { over: view.ending, watching: you === null, colourBlind: settings.colourBlind }]}
  style:--length={length}
  style:--attempts={attempts}
>
  <p class="notes">{notes.join(' · ')}</p>

  {#if answer}
    <div class="result">
      <p class="answer">
        {t('wordle-answer', { word: answer.toUpperCase() })}
        {#if isRecord}<b>{t('wordle-new-record')}</b>{/if}
      </p>
      {#if ownBoard}
        <button type="button" class="button" onclick={() => share(ownBoard)}>
          <Icon name="copy" />{t('wordle-share')}
        </button>
      {/if}
    </div>
  {/if}

  <div class="boards">
    {#if you !== null}
      <div class="own">
        <Grid
          name={nameOf(you)}
          {length}
          rows={view.ending && rivals.length ? Math.max(1, view.guesses.length) : attempts}
          guesses={view.guesses}
          draft={canMove ? draft : undefined}
          isRefused={typed.row === row && typed.isRefused}
        />
      </div>
    {/if}
    {#if rivals.length}
      <ul class="rivals">
        {#each rivals as [index, seat] (index)}
          {const board = $derived(revealed?.boards[index])}
          <li>
            <b style:color={seat.colour}><Name {seat} /></b>
            <Grid
              name={seat.name}
              {length}
              rows={view.ending?.boards[index]?.guesses.length ?? attempts}
              guesses={board?.guesses ?? []}
              hidden={board ? 0 : view.progress[index]?.attempts}
            />
          </li>
        {/each}
      </ul>
    {/if}
  </div>

  {#if !view.answer && you !== null}
    <Keyboard
      guesses={view.guesses}
      language={options.language}
      isEnabled={canMove}
      hasDraft={draft !== ''}
      onletter={(letter) => write(draft + letter)}
      onerase={() => write(draft.slice(0, -1))}
      onenter={guess}
    />
  {/if}

  <div class="legend">
    {#each ['correct', 'present'] as mark (mark)}
      <span><i data-mark={mark}></i>{t(`wordle-mark-${mark}`)}</span>
    {/each}
    <label>
      <input
        type="checkbox"
        checked={settings.colourBlind}
        onchange={({ currentTarget }) => {
          changeSettings({ colourBlind: currentTarget.checked });
          currentTarget.blur();
        }}
      />{t('wordle-colour-blind')}
    </label>
  </div>
</div>

<style>
  .table {
    --correct: #6fd488;
    --present: #f2c744;
    --fitting: calc((var(--screen-height) - 13.5rem) / var(--attempts) / 1.1);
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: space-between;
    gap: 0.4rem;
    min-height: var(--screen-height);
  }
  .colourBlind {
    --correct: #ff9147;
    --present: #8cc8ff;
  }

  /* A bar for a letter in place and a corner for one that is elsewhere, so that colour is never all there is. */
  .table :global([data-mark='correct']) {
    background: linear-gradient(#14201a 0 0) 50% 92% / 55% 7% no-repeat var(--correct);
    color: #14201a;
  }
  .table :global([data-mark='present']) {
    background: linear-gradient(225deg, #14201a 15%, #0000 16%) var(--present);
    color: #14201a;
  }
  .table :global([data-mark='absent']) {
    background: #454d4a;
    color: #fff;
  }
  .notes,
  .legend {
    color: var(--soft);
    font-size: clamp(0.72rem, 2.2cqw, 0.9rem);
    font-variant-numeric: tabular-nums;
    line-height: 1.2;
    text-align: center;
  }
  .boards {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.6rem clamp(0.5rem, 4cqw, 2.5rem);
  }
  .own {
    --tile: clamp(1.4rem, min(var(--fitting), var(--room, 66cqw) / var(--length)), 3.6rem);
  }
  .own:only-child {
    --room: 88cqw;
  }
  .rivals {
    --tile: min(var(--fitting) * 0.3, 9cqw / var(--length), 1.1rem);
    display: grid;
    grid-auto-flow: column;
    grid-template-rows: repeat(2, auto);
    gap: 0.5rem 0.3rem;
  }
  .rivals li {
    display: grid;
    align-content: start;
    gap: 0.15rem;
    font-size: clamp(0.65rem, 2cqw, 0.85rem);
  }
  .rivals b {
    contain: inline-size;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .over .boards {
    flex-direction: column;
  }
  :is(.over, .watching) .rivals {
    --tile: min(38cqw / var(--length), 1.6rem);
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.5rem 1rem;
  }
  .result {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.4rem 1.2rem;
  }
  .answer {
    font: 600 1.25rem var(--display-font);
    text-align: center;
  }
  .answer b {
    display: block;
    color: var(--gold);
    font-weight: inherit;
  }
  .legend,
  .legend > * {
    display: flex;
    align-items: center;
    gap: 0.3em;
  }
  .legend {
    flex-wrap: wrap;
    justify-content: center;
    gap: 0 0.8em;
  }
  label {
    min-height: 1.5rem;
    cursor: pointer;
  }
  i {
    width: 1.1em;
    height: 1.1em;
    border-radius: 20%;
  }
</style>
