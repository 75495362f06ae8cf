import { untrack } from 'svelte';

/**
 * Calls `react` with the numbered happenings that an update adds: never with those that were there when the
 * component started or when `read` first knew of any, nor after an undo.
 * Call it while a component starts.
 */
export function onFresh<T extends { number: number }>(
  read: () => { round: number; items: readonly T[] } | undefined,
  react: (fresh: T[]) => void,
): void {
  let seen: { round: number; number: number } | undefined;
  $effect(() => {
    const known = read();
    if (!known) return;
    const { round, items } = known;
    const since = seen && (seen.round === round ? seen.number : -Infinity);
    seen = { round, number: items.at(-1)?.number ?? -Infinity };
    const fresh = items.filter(({ number }) => since !== undefined && number > since);
    if (fresh.length) untrack(() => react(fresh));
  });
}
