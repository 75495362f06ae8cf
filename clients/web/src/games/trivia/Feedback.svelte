<!-- @component What has become of the viewer's answer, and why the right one is right. -->
<script lang="ts">
  import type { Scene } from '../contract';
  import Flame from './Flame.svelte';
  import { askedCount, isRight } from './ranking';
  import { HOT_STREAK } from './wording';

  let { scene }: { scene: Scene<'trivia'> } = $props();

  const { view, you, seats, nameOf, t } = $derived(scene);
  const { reveal } = $derived(view);
  const seat = $derived(view.turn ?? you);
  const given = $derived(reveal?.answers.find((answer) => answer.seat === seat));
  const streak = $derived(given?.points ? (view.scores[given.seat]?.streak ?? 0) : 0);
  /** Where several people share the device, or the turn was another's, say whose answer it was. */
  const whose = $derived(
    seat !== null && (seat !== you || seats.some(({ local }) => local)) ? `${nameOf(seat)}: ` : '',
  );

  const isNewcomer = $derived(you !== null && !view.ending && Boolean(view.newcomers?.includes(you)));

  /** For whoever only watches. */
  function howTheyDid(): string {
    const [asked, correct] = [
      askedCount(scene),
      reveal?.answers.filter(({ option }) => isRight(view, option)).length ?? 0,
    ];
    const silent = asked - view.answered.length;
    const parts = [
      t('trivia-class-right', { correct, asked }),
      silent > 0 && t('trivia-class-silent', { count: silent }),
    ];
    return parts.filter(Boolean).join(' · ');
  }

  const verdict = $derived.by(() => {
    if (isNewcomer) return t('trivia-from-next');
    if (seat === null && view.mode === 'timed' && seats.length > 1) return howTheyDid();
    if (given?.points) return whose + t('trivia-right', { points: given.points });
    if (given) return whose + t(given.option == null ? 'trivia-late' : 'trivia-wrong');
    const scorer = view.mode === 'buzzer' && reveal?.answers.find(({ points }) => points);
    return scorer ? t('trivia-beaten', { name: nameOf(scorer.seat) }) : '';
  });

  const waiting = $derived.by(() => {
    if (view.ending) return '';
    if (isNewcomer) return t('trivia-from-next');
    if (view.turn != null) return seats.length > 1 ? t('trivia-for', { name: nameOf(view.turn) }) : '';
    if (view.pick != null) return t(view.mode === 'buzzer' ? 'trivia-locked-out' : 'trivia-sent');
    return seats.length > 1
      ? t('trivia-answered', { count: view.answered.length, total: askedCount(scene) })
      : '';
  });
</script>

<div class="feedback">
  {#if reveal}
    {#if verdict}<p class={['verdict', given && (given.points ? 'good' : 'bad')]}>{verdict}</p>{/if}
    {#if streak >= HOT_STREAK}<p class="streak">
        <Flame {streak} />{t('trivia-on-fire', { count: streak })}
      </p>{/if}
    {#if reveal.explanation}<p class="explanation">{reveal.explanation}</p>{/if}
  {:else}
    <p class="soft">{waiting}</p>
  {/if}
</div>

<style>
  .feedback {
    display: flex;
    flex-wrap: wrap;
    place-content: center;
    align-items: center;
    gap: 0.1em 0.8em;
    min-height: 4.3em;
    line-height: 1.25;
    text-align: center;
    overflow-wrap: anywhere;
  }
  .verdict {
    font: 600 1.2em var(--display-font);
    animation: rise 0.3s;
  }
  .good {
    color: var(--good);
  }
  .bad {
    color: var(--bad);
  }
  .streak {
    color: var(--gold);
    font-weight: 700;
    animation: rise 0.4s 0.2s backwards;
  }
  .explanation {
    width: 100%;
    font-size: 0.92em;
  }
</style>
