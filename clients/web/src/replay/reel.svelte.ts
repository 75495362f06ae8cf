import type { Match, Schemas } from '../api/types';
import type { AnyGame } from '../games/contract';

export type Replay = Schemas['Replay'];

/** A replay at one of its steps, as the match that a spectator would see there with every secret shown. */
export class Reel {
  #index = $state(0);
  isPlaying = $state(false);
  /** Whose side is shown, in a game that shows one at a time. */
  side = $state(0);

  /** `finished` gives what no step changes. */
  constructor(
    readonly replay: Replay,
    private readonly finished: Match,
    private readonly game: AnyGame,
  ) {
    this.side = finished.you ?? 0;
  }

  get index(): number {
    return this.#index;
  }

  get last(): number {
    return this.replay.steps.length - 1;
  }

  get step() {
    return this.replay.steps[this.#index];
  }

  readonly match = $derived.by(() => this.matchAt(this.#index));

  matchAt(index: number): Match {
    const [{ finished, game, side }, step] = [this, this.replay.steps[index]];
    if (!step) return finished;
    const past = this.replay.steps.slice(0, index + 1);
    const rounds = past.flatMap(({ round_result }) => round_result ?? []);
    const gone = past.flatMap(({ rulings }) => rulings.flatMap((it) => (it.type === 'leave' ? it.seat : [])));
    const view = game.side?.(step.table.view, side) ?? step.table.view;
    const isLast = index === this.last;
    return {
      ...finished,
      version: step.version,
      status: isLast ? 'finished' : 'playing',
      round: step.round,
      rounds,
      result: isLast ? finished.result : null,
      // Nobody plays these seats, so no curtain falls between them.
      seats: finished.seats.map((seat, index) => ({
        ...seat,
        player_id: undefined,
        away: false,
        left: gone.includes(index),
        dismissed: seat.dismissed && gone.includes(index),
        wins: rounds.filter(({ winners }) => winners.includes(index)).length,
      })),
      you: null,
      contest: null,
      waiting_for: step.waiting_for,
      elapsed_ms: step.elapsed_ms,
      table: { ...step.table, view } as Match['table'],
    };
  }

  goTo(index: number): void {
    this.isPlaying = false;
    this.#index = Math.max(0, Math.min(index, this.last));
  }

  /** From the start, if it is at the end. */
  toggle(): void {
    if (!this.isPlaying && this.#index === this.last) this.#index = 0;
    this.isPlaying = !this.isPlaying;
  }

  advance(): void {
    this.goTo(this.#index + 1);
    this.isPlaying = this.#index < this.last;
  }
}
