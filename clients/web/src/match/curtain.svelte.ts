import { insist } from '../api/failure';
import type { Match } from '../api/types';
import { secrecy } from '../state/secrecy.svelte';
import { session } from '../state/session.svelte';

interface Table {
  readonly id: string;
  readonly match: Match | undefined;
  readonly isOpen: boolean;
  showReply(match: Match): void;
}

let lifts = 0;

/** The seat whose turn this view is of, if that seat has the device. */
function holderIn({ device, you, prompt, paused }: Match): number | undefined {
  return you !== null && device === you && prompt && !paused ? you : undefined;
}

/**
 * The one rule of a shared device: a seat's view is shown only from when its owner lifts the curtain until that turn
 * ends. At any other time there is only a spectator's view to show.
 */
export class Curtain {
  /** A spectator's view. It stands still while the curtain is up. */
  onlooker = $state.raw<Match>();
  /** The seat whose turn has just ended, and the version that ended it. */
  fell = $state.raw<{ seat: number; version: number }>();
  #turn = $state.raw<{ seat: number; round: number; prompt?: number }>();
  #hasPutDown = false;
  #isLooking = false;
  /** The server must hear of the device's passes in their order. */
  #passing: Promise<unknown> = Promise.resolve();

  constructor(private readonly table: Table) {}

  get isUp(): boolean {
    return this.#turn !== undefined;
  }

  /** Comes with each update, before anything is drawn. Only the holder's own move carries a turn to a new prompt. */
  notice(match: Match, isOwnMove: boolean): void {
    const [turn, prompt] = [this.#turn, match.prompt?.id];
    if (!turn) return;
    const goesOn = holderIn(match) === turn.seat && match.round === turn.round;
    if (goesOn && (isOwnMove || prompt === turn.prompt)) this.#turn = { ...turn, prompt };
    else this.drop();
  }

  drop(): void {
    if (!this.#turn) return;
    this.fell = { seat: this.#turn.seat, version: this.table.match?.version ?? 0 };
    this.#turn = secrecy.lift = undefined;
  }

  /** Starts that seat's clock. Throws a `Failure`. */
  async lift(seat: number): Promise<void> {
    try {
      await this.#pass(seat);
      const { match, isOpen } = this.table;
      if (this.isUp || !isOpen || !match || holderIn(match) !== seat) return;
      this.#turn = { seat, round: match.round, prompt: match.prompt?.id };
      secrecy.lift = ++lifts;
    } finally {
      if (!this.isUp) this.putDown();
    }
  }

  /** Stops the clocks of the seats at this device. The server does it by itself, once it knows of the curtain. */
  putDown(): void {
    if (this.#hasPutDown && this.table.match?.device == null) return;
    this.#hasPutDown = true;
    this.#pass(null, () => this.table.isOpen).catch(() => (this.#hasPutDown = false));
  }

  /** Brings `onlooker` up to date. */
  async look(): Promise<void> {
    if (this.#isLooking) return;
    const params = { path: { id: this.table.id }, query: { spectate: true } };
    const isBehind = () =>
      this.table.isOpen && !this.isUp && (this.onlooker?.version ?? 0) < (this.table.match?.version ?? 0);
    this.#isLooking = true;
    while (isBehind()) {
      try {
        this.onlooker = await session.browse((api) => api.GET('/matches/{id}', { params }));
      } catch {
        await new Promise((resolve) => setTimeout(resolve, 1000));
      }
    }
    this.#isLooking = false;
  }

  #pass(seat: number | null, goOn?: () => boolean): Promise<void> {
    const [params, body] = [{ path: { id: this.table.id } }, { seat }];
    const send = () => session.act((api) => api.PUT('/matches/{id}/device', { params, body }));
    const passed = this.#passing.then(async () => this.table.showReply(await insist(send, goOn)));
    this.#passing = passed.catch(() => undefined);
    return passed;
  }
}
