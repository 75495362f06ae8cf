<!-- @component Tells those who are not looking at the table: the tab's title, the live region and the sounds. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { onFresh } from '../pieces/fresh.svelte';
  import { play } from '../pieces/sound';
  import { t } from '../state/messages.svelte';
  import { notify } from '../state/notices.svelte';
  import type { Clock } from './clock';
  import type { Sitting } from './sitting.svelte';
  import { offerText, ownOutcome, statusText, troubleText } from './status';

  /** One update may travel faster than the one before. */
  const LEEWAY_MS = 500;

  let { sitting, clock }: { sitting: Sitting; clock: Clock } = $props();

  let news = $state.raw<string[]>([]);

  const isAwaited = $derived(
    sitting.own.some((seat) => sitting.match.waiting_for.includes(seat)) && !sitting.match.paused,
  );
  const isHurried = $derived(sitting.canMove && clock.isLow);
  const isFinished = $derived(sitting.match.status === 'finished');
  const call = $derived(isAwaited && !sitting.live.isOffline ? t('turn-yours') : offerText(sitting));
  const title = $derived(`${call ? `● ${call} · ` : ''}${t(`${sitting.key}-name`)} · Tapete`);

  onFresh(
    () => ({ round: sitting.match.round, items: sitting.lines }),
    (lines) => {
      news = lines.slice(-4).map(({ text }) => text);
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
    if (isFinished) untrack(() => play(ownOutcome(sitting) ?? 'good'));
  });
</script>

<svelte:head><title>{title}</title></svelte:head>

<div class="unseen" aria-live="polite">
  {#key news}<p>{news.join(' ')}</p>{/key}
  <p>{troubleText(sitting) ?? statusText(sitting)}</p>
  <p>{offerText(sitting)}</p>
  {#if isHurried}<p>{t('web-hurry')}</p>{/if}
</div>
