<!-- @component How a file was read: what is left out, the doubtful questions, and then all the others. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { categoryName } from '../games/trivia/wording';
  import Icon from '../pieces/Icon.svelte';
  import { listOf, t } from '../state/messages.svelte';
  import { remarkText, type BankImport, type Question } from './requests';

  /** The children stand between the summary and the questions. */
  let { read, children }: { read: BankImport; children: Snippet } = $props();

  /** A phone draws so many at once without a wait. */
  const AT_ONCE = 500;
  /** More would push the questions out of sight. */
  const LEFT_OUT_IN_SIGHT = 10;

  let shown = $state(AT_ONCE);

  const doubtful = $derived((read.doubts.at(-1)?.place ?? -1) + 1);
  const unseen = $derived(read.preview.length - shown);

  function notes({ category, difficulty, seconds, picture, keep_order, explanation }: Question): string {
    const all = [
      categoryName(category),
      difficulty && t(`trivia-option-difficulty-${difficulty}`),
      seconds && t('banks-seconds', { count: seconds }),
      picture && [t('banks-has-picture'), picture.description].filter(Boolean).join(': '),
      keep_order && t('banks-in-order'),
      explanation,
    ];
    return all.filter(Boolean).join(' · ');
  }
</script>

{#snippet questions(from: number, to: number)}
  <ol class="stack">
    {#each read.preview.slice(from, Math.min(to, shown)) as question, index (index)}
      <li class={{ doubtful: from + index < doubtful }}>
        {#each read.doubts.filter(({ place }) => place === from + index) as doubt (doubt.reason)}
          <p>{remarkText(doubt)}</p>
        {/each}
        <p><b>{question.text}</b></p>
        <p class="row">
          {#each question.options as option, place (place)}
            {const right = $derived(place === question.right || question.also_right?.includes(place))}
            <span class={['tag', { right }]}>
              {#if right}<Icon name="check" /><span class="unseen">{t('banks-right')}</span>{/if}{option}
            </span>
          {/each}
        </p>
        <p class="help">{notes(question)}</p>
      </li>
    {/each}
  </ol>
{/snippet}

<section class="stack">
  <div role="status">
    <h2>{t('banks-preview')}</h2>
    <p>{t('banks-size', { count: read.bank.size })}</p>
    {#if read.repeats}<p>{t('banks-repeats', { count: read.repeats })}</p>{/if}
    {#if read.ignored_columns.length}<p>{t('banks-ignored', { names: listOf(read.ignored_columns) })}</p>{/if}
    {#if read.ignored_sheets.length}<p>
        {t('banks-ignored-sheets', { names: listOf(read.ignored_sheets) })}
      </p>{/if}
    {#if read.ignored_pictures}<p>{t('banks-ignored-pictures')}</p>{/if}
  </div>
  {@render children()}
  {#if read.left_out.length}
    <details open={read.left_out.length <= LEFT_OUT_IN_SIGHT}>
      <summary>{t('banks-left-out', { count: read.left_out.length })}</summary>
      <ul class="stack">
        {#each read.left_out as remark, index (index)}
          <li>
            <p>{remarkText(remark)}</p>
            <p class="help">{remark.text}</p>
          </li>
        {/each}
      </ul>
    </details>
  {/if}
  {#if doubtful}
    <h3>{t('banks-doubtful', { count: doubtful })}</h3>
    {@render questions(0, doubtful)}
    {#if read.preview.length > doubtful}<h3>{t('banks-the-rest')}</h3>{/if}
  {/if}
  {@render questions(doubtful, Infinity)}
  {#if unseen > 0}
    <button type="button" class="button" onclick={() => (shown += AT_ONCE)}>
      {t('banks-show-more', { count: Math.min(unseen, AT_ONCE) })}
    </button>
  {/if}
</section>

<style>
  section {
    overflow-wrap: anywhere;
  }
  summary {
    padding-block: 0.6rem;
    color: var(--bad);
    font-weight: 700;
    cursor: pointer;
  }
  .doubtful {
    padding-left: 0.75rem;
    border-left: 4px solid var(--bad);
  }
  li .row {
    gap: 0.3rem;
    margin-top: 0.25rem;
  }
  .right {
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
