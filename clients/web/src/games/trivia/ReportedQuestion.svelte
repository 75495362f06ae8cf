<!-- @component One question of a report: its share of right answers, and how many picked each option. -->
<script lang="ts">
  import type { Schemas } from '../../api/types';
  import Icon from '../../pieces/Icon.svelte';
  import { t } from '../../state/messages.svelte';
  import { settings } from '../../state/settings.svelte';

  let { question, hasRounds }: { question: Schemas['QuizQuestion']; hasRounds: boolean } = $props();

  const { round, number, text, options, share, correct, asked, answered } = $derived(question);
  const percent = $derived(share?.toLocaleString(settings.language, { style: 'percent' }) ?? '–');
</script>

<li class="panel">
  <div class="head">
    <h3 class="wrapped">{hasRounds ? `${round}.${number}` : number}. {text}</h3>
    <b class="percent">{percent}</b>
  </div>
  <p class="help">
    {t('trivia-report-right', { correct, asked })}
    {#if asked > answered}· {t('trivia-class-silent', { count: asked - answered })}{/if}
  </p>
  <ul>
    {#each options as { text, right, picks }, index (index)}
      <li class={{ right }} style:--share="{(100 * picks) / Math.max(asked, 1)}%">
        <span class="wrapped">{text}</span>
        {#if right}<Icon name="check" /><span class="unseen">{t('trivia-right-answer')}</span>{/if}
        <b>{picks}</b>
      </li>
    {/each}
  </ul>
</li>

<style>
  .head {
    display: flex;
    justify-content: space-between;
    gap: 1rem;
  }
  .percent {
    font-size: 1.3rem;
    line-height: 1;
    white-space: nowrap;
  }
  ul {
    display: grid;
    gap: 0.2rem;
    margin-top: 0.5rem;
  }
  ul li {
    --bar: var(--line);
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.3rem;
    padding: 0.15rem 0.5rem;
    border-radius: 0.4rem;
    background: linear-gradient(to right, var(--bar) var(--share), var(--sunken) 0);
  }
  ul .right {
    --bar: light-dark(#9fdcb6, #1f5c3d);
    font-weight: 700;
  }
  ul b {
    margin-left: auto;
  }
</style>
