import { on } from 'svelte/events';

/** A phone that sleeps through a break misses its match. Browsers allow this only over HTTPS, and may refuse. */
export function keepAwake(isWanted: () => boolean): void {
  const wanted = $derived(isWanted());
  $effect(() => {
    if (!wanted || !('wakeLock' in navigator)) return;
    const ask = () => navigator.wakeLock.request('screen').catch(() => undefined);
    let lock = ask();
    // A hidden page loses its lock.
    const stop = on(document, 'visibilitychange', () => document.hidden || (lock = ask()));
    return () => {
      stop();
      void lock.then((held) => held?.release());
    };
  });
}
