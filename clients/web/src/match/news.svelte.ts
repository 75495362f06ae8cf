import type { Line } from '../games/contract';
import { onFresh } from '../pieces/fresh.svelte';
import { secrecy, stamped, type Stamp } from '../state/secrecy.svelte';
import type { Sitting } from './sitting.svelte';

/**
 * Calls `react` with each update's new lines of narration. Those that are for the holder of a shared device alone are
 * stamped; once the curtain has fallen, that turn is told again as a spectator saw it.
 */
export function onNews(at: () => Sitting | undefined, react: (lines: (Line & Stamp)[]) => void): void {
  onFresh(() => (at() ? at()?.publicNews : { round: 0, items: [] }), react);
  onFresh(
    () => {
      const [{ lines = [], publicNews } = {}, { lift = 0 }] = [at(), secrecy];
      const isTold = (line: Line) =>
        publicNews?.items.some(({ number, text }) => number === line.number && text === line.text);
      return { round: lift, items: lift ? lines.filter((line) => !isTold(line)) : [] };
    },
    (lines) => react(lines.map(stamped)),
  );
}
