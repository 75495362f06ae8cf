<!-- @component The question and its options; once it has closed, the right one and who picked what. -->
<script lang="ts">
  import type { ViewOf } from '../../api/types';
  import { arrowKeys } from '../../pieces/arrows';
  import Icon from '../../pieces/Icon.svelte';
  import { t } from '../../state/messages.svelte';
  import { LETTERS } from './naming';
  import Picture from './Picture.svelte';
  import { isRight as isRightIn } from './ranking';
  import { CATEGORIES, categoryName } from './wording';

  interface Props {
    view: ViewOf<'trivia'>;
    canMove: boolean;
    hinted?: number;
    isProjected?: boolean;
    onpick: (option: number) => void;
  }

  let { view, canMove, hinted, isProjected = false, onpick }: Props = $props();

  const { question, reveal, pick } = $derived(view);
  const isWordy = $derived(question.options.some((text) => text.length > 22 || /\S{11}/.test(text)));
  const isCounted = $derived(Boolean(reveal) && view.scores.length > 1 && view.turn == null);

  let list = $state<HTMLElement>();

  // Unless they are writing, or in a dialog, whoever may answer is already on the options.
  $effect(() => {
    if (canMove && !document.activeElement?.matches('input, textarea, dialog *'))
      list?.querySelector('button')?.focus({ preventScroll: true });
  });
</script>

<div class={['card paper', { isBeside: isProjected && question.picture }]}>
  <p class="about">
    <b>{t('trivia-opened', { number: view.number, total: view.total })}</b>
    <span class="category">
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={CATEGORIES.get(question.category) ?? CATEGORIES.get('general')} />
      </svg>
      <span class="clipped">{categoryName(question.category)}</span>
    </span>
    {#if question.difficulty}<span>{t(`trivia-option-difficulty-${question.difficulty}`)}</span>{/if}
  </p>
  <h2 class={{ long: question.text.length > 140 }}>{question.text}</h2>
  {#if question.picture}<Picture picture={question.picture} />{/if}
  <span class="progress" style:width="{(100 * (view.number - (reveal ? 0 : 1))) / view.total}%"></span>
</div>

<ul class={{ isWordy, isProjected }} bind:this={list} {@attach arrowKeys}>
  {#each question.options as text, option (option)}
    {const isRight = $derived(isRightIn(view, option))}
    {const isPicked = $derived(pick === option)}
    {const count = $derived(reveal?.answers.filter((answer) => answer.option === option).length ?? 0)}
    <li>
      <button
        type="button"
        class={{
          right: isRight,
          wrong: reveal && isPicked && !isRight,
          picked: isPicked,
          faded: (reveal || pick != null) && !isRight && !isPicked,
          hinted: hinted === option,
        }}
        data-option={option}
        aria-disabled={!canMove}
        tabindex={canMove ? 0 : -1}
        onclick={() => canMove && onpick(option)}
      >
        <b class="letter">
          {#if isRight}<Icon name="check" />{:else if reveal && isPicked}<Icon name="close" />{:else}{LETTERS[
              option
            ]}{/if}
        </b>
        <span class="text">{text}</span>
        {#if isRight}<span class="unseen">{t('trivia-right-answer')}</span>{/if}
        {#if isPicked}<span class="unseen">{t('trivia-your-answer')}</span>{/if}
        {#if isCounted && (count || isProjected)}
          <span class="share" style:width="{(100 * count) / Math.max(view.answered.length, 1)}%"></span>
          <span class="count" role="img" aria-label={t('trivia-picked', { count })}>
            <Icon name="people" />{count}
          </span>
        {/if}
      </button>
    </li>
  {/each}
</ul>

<style>
  .card {
    position: relative;
    padding: 0.6em 0.9em 0.9em;
    border-radius: 0.9em;
    background: var(--surface);
    box-shadow: 0 0.2em 0.7em #0005;
    overflow: hidden;
    animation: rise 0.3s;
  }
  .about {
    display: flex;
    gap: 0.9em;
    color: var(--soft);
    font-size: 0.78em;
    white-space: nowrap;
  }
  .category {
    display: flex;
    align-items: center;
    gap: 0.3em;
    min-width: 0;
    margin-left: auto;
  }
  .category svg {
    flex: none;
    width: 1.3em;
    fill: none;
    stroke: var(--accent);
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  h2 {
    display: grid;
    place-content: center;
    min-height: 2.8em;
    padding-top: 0.3em;
    font-size: 1.3em;
    line-height: 1.2;
    text-align: center;
    overflow-wrap: anywhere;
  }
  .isBeside {
    --picture-height: 9em;
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(0, 1fr);
    align-items: center;
    column-gap: 0.8em;
  }
  .isBeside:has(.long) {
    grid-template-columns: minmax(0, 2fr) minmax(0, 1fr);
  }
  .isBeside .about {
    grid-column: 1 / -1;
  }
  .long {
    font-size: 1.05em;
  }
  .progress {
    position: absolute;
    inset: auto auto 0 0;
    height: 0.25em;
    background: var(--accent);
    transition: width 0.4s;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.5em;
  }
  @container (max-width: 30rem) {
    .isWordy {
      grid-template-columns: minmax(0, 1fr);
    }
    .isWordy button {
      min-height: 2.9em;
    }
  }
  li {
    --tint: #f7b2d9;
    display: grid;
  }
  li:nth-child(1) {
    --tint: #ffd166;
  }
  li:nth-child(2) {
    --tint: #8ecdf5;
  }
  li:nth-child(3) {
    --tint: #cdb4f6;
  }
  li:nth-child(4) {
    --tint: #f5b97a;
  }
  button {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.45em;
    min-height: 3.8em;
    padding: 0.35em 0.5em;
    border-radius: 0.8em;
    background: var(--tint);
    box-shadow: 0 0.2em 0 #0005;
    color: #14201a;
    font-weight: 700;
    line-height: 1.15;
    text-align: left;
    transition: background 0.2s;
  }
  button[aria-disabled='false']:hover {
    filter: brightness(1.08);
  }
  .letter {
    display: grid;
    flex: none;
    place-items: center;
    width: 1.7em;
    height: 1.7em;
    border-radius: 50%;
    background: #0002;
  }
  .text {
    flex: 1;
    overflow-wrap: anywhere;
  }
  .count {
    position: absolute;
    inset: -0.4em 0.5em auto auto;
    display: flex;
    gap: 0.2em;
    padding: 0.1em 0.5em;
    border-radius: 1em;
    background: #14201a;
    color: #fff;
    font-size: 0.8em;
  }
  .isProjected button {
    min-height: 2.8em;
    padding-bottom: 0.6em;
  }
  .isProjected .count {
    position: static;
    align-items: center;
    font-size: 1em;
  }
  .share {
    position: absolute;
    inset: auto auto 0.15em 0.6em;
    max-width: calc(100% - 1.2em);
    height: 0.3em;
    border-radius: 1em;
    background: currentColor;
    opacity: 0.8;
  }
  .picked {
    box-shadow: 0 0 0 0.2em #fff;
  }
  .hinted {
    box-shadow: 0 0 0.6em 0.25em #fff;
  }
  .faded {
    background: #0004;
    box-shadow: none;
    color: var(--soft);
  }
  /* Focus must not pass for a pick. */
  button:focus-visible {
    outline-style: dashed;
    outline-width: 2px;
  }
  .right {
    background: #62e394;
  }
  .wrong {
    background: #b0222d;
    color: #fff;
    animation: shake 0.4s;
  }
</style>
