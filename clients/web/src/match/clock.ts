import { createSubscriber } from 'svelte/reactivity';
import type { Match } from '../api/types';

const tick = createSubscriber((update) => {
  const timer = setInterval(update, 200);
  return () => clearInterval(timer);
});

/** A match's times, running on from when it arrived. Whatever reads them is redrawn as they run. */
export class Clock {
  readonly #arrivedAt = performance.now();

  constructor(private readonly match: Match) {}

  /** Until the viewer's deadline, else the first one. Null with no clock. */
  get remainingMs(): number | null {
    return this.#run(this.match.remaining_ms, -1);
  }

  /** The share of the turn that is left, from 1 to 0. */
  get share(): number {
    const whole = Math.max(this.#turnMs, this.match.remaining_ms ?? 0, 1);
    return (this.remainingMs ?? whole) / whole;
  }

  /** The last third of a short turn, or the last 10 s of a long one. */
  get isLow(): boolean {
    return (this.remainingMs ?? Infinity) < Math.min(10_000, this.#turnMs / 3);
  }

  /** Played in this round. Null unless one is under way. */
  get elapsedMs(): number | null {
    return this.#run(this.match.elapsed_ms, 1);
  }

  /** Until play goes on. Null unless the table is resting. */
  get resumesInMs(): number | null {
    return this.#run(this.match.resumes_in_ms, -1);
  }

  /** Until someone forfeits a match with no clock, or a pause ends it. It runs during a pause too. */
  get idleMs(): number | null {
    if (this.match.idle_deadline == null) return null;
    tick();
    return Math.max(0, this.match.idle_deadline - Date.now());
  }

  get #turnMs(): number {
    return (this.match.own_seconds ?? this.match.turn_seconds) * 1000;
  }

  #run(ms: number | null | undefined, direction: 1 | -1): number | null {
    if (ms == null || this.match.paused) return ms ?? null;
    tick();
    return Math.max(0, ms + direction * (performance.now() - this.#arrivedAt));
  }
}

/** `0:07`, `12:30` or `1:02:03`. */
export function formatSeconds(seconds: number): string {
  const two = (value: number) => String(value).padStart(2, '0');
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`;
}
