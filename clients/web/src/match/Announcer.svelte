<!-- @component Tells those who are not looking at the table: the tab's title, the live region and the sounds. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { gameName } from '../games/faces';
  import { play } from '../pieces/sound';
  import { t } from '../state/messages.svelte';
  import { notify } from '../state/notices.svelte';
  import { mayShow, type Stamp } from '../state/secrecy.svelte';
  import type { Clock } from './clock';
  import { onNews } from './news.svelte';
  import type { Sitting } from './sitting.svelte';
  import { noResultText, ownOutcome, proposalText, rematchText, statusText, troubleText } from './status';

  /** One update may travel faster than the one before. */
  const LEEWAY_MS = 500;

  let { sitting, clock }: { sitting: Sitting; clock: Clock } = $props();

  let news = $state.raw<({ text: string } & Stamp)[]>([]);

  const isAwaited = $derived(
    sitting.own.some((seat) => sitting.match.waiting_for.includes(seat)) && !sitting.match.paused,
  );
  const isHurried = $derived(sitting.canMove && clock.isLow);
  const isFinished = $derived(sitting.match.status === 'finished');
  const offer = $derived(proposalText(sitting) ?? rematchText(sitting));
  const question = $derived(sitting.isAsked || sitting.live.rematch.isOffered ? offer : undefined);
  const call = $derived(question ?? (isAwaited && !sitting.live.isOffline ? t('turn-yours') : undefined));
  const title = $derived(`${call ? `● ${call} · ` : ''}${gameName(sitting.match.setup)} · Tapete`);

  onNews(
    () => sitting,
    (lines) => {
      news = lines.slice(-4);
      const sound = lines.findLast((line) => line.sound)?.sound;
      if (sound) play(sound);
    },
  );

  // A prompt that goes at its deadline, with no move on its way, was answered by the clock.
  let asked: { prompt: number; dueAt: number } | undefined;
  $effect(() => {
    const { prompt, paused } = sitting.match;
    const [now, remainingMs] = [performance.now(), untrack(() => clock.remainingMs)];
    untrack(() => {
      const wasLate = asked && asked.prompt !== prompt?.id && now > asked.dueAt - LEEWAY_MS;
      if (wasLate && !paused && !sitting.live.isBusy) notify(t('web-late'));
    });
    asked = prompt && remainingMs !== null ? { prompt: prompt.id, dueAt: now + remainingMs } : undefined;
  });

  $effect(() => {
    if (isAwaited) untrack(() => play('turn'));
  });
  $effect(() => {
    if (isHurried) untrack(() => play('hurry'));
  });
  $effect(() => {
    if (isFinished) untrack(() => play(ownOutcome(sitting) ?? (noResultText(sitting) ? 'drawn' : 'good')));
  });
</script>

<svelte:head><title>{title}</title></svelte:head>

<div class="unseen" aria-live="polite">
  {#key news}<p>
      {news
        .filter(mayShow)
        .map(({ text }) => text)
        .join(' ')}
    </p>{/key}
  <p>{troubleText(sitting) ?? statusText(sitting)}</p>
  <p>{offer}</p>
  {#if isHurried}<p>{t('web-hurry')}</p>{/if}
</div>
