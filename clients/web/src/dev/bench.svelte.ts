import { randomHex, request } from '../api/client';
import { Failure } from '../api/failure';
import type { GameInfo, Match, NewSeat, ViewOf } from '../api/types';
import { listGames } from '../games/registry';
import { scripts } from '../games/scripts.svelte';
import { clamp, fieldsOfGame, range, settle, type Options } from '../setup/fields';
import { setupOf } from '../setup/plan';
import { t } from '../state/messages.svelte';
import { attempt } from '../state/notices.svelte';
import { session } from '../state/session.svelte';
import { recall, remember } from '../state/stored';

interface Played {
  seat: number;
  move: string;
}

export const viewOf = (match: Match | undefined) => match?.table?.view as ViewOf<'script'> | undefined;

/** A practice match in which the author has every seat, and which is played again on each version of their file. */
export class Bench {
  info = $state.raw<GameInfo>();
  seats = $state(0);
  options = $state.raw<Options>({});
  /** Each seat's, and then the spectator's. */
  views = $state.raw<Match[]>([]);
  /** The author's moves. Those that this version refuses are kept for the next, until another is made. */
  history = $state.raw<Played[]>([]);
  /** How many of them the match has taken. */
  made = $state(0);
  /** Why no match could be started. */
  refusal = $state<string>();
  #waiting = $state(0);
  #queue: Promise<unknown> = Promise.resolve();
  #seed = randomHex(4);
  /** It is remembered, so that a reload leaves no match open. */
  #id = recall<{ id: string }>('dev').id;

  get isBusy(): boolean {
    return this.#waiting > 0;
  }

  /** Resolves to whether that version is now the one on the bench. */
  load(hash: string): Promise<boolean> {
    return this.#inTurn(async () => {
      const [games] = await Promise.all([listGames(), scripts.fetch(hash)]);
      const info = games.find((it) => it.hash === hash);
      if (!info) return;
      this.seats = clamp(this.seats, info.min_seats, info.max_seats);
      this.options = settle(fieldsOfGame(info), this.options);
      await this.#replay(info);
      this.info = info;
    }).then(() => this.info?.hash === hash);
  }

  /** With no moves, on the same seed unless `isNewDeal`. */
  restart({ seats, options, isNewDeal }: { seats?: number; options?: Options; isNewDeal?: boolean } = {}) {
    return this.#inTurn(async () => {
      [this.seats, this.options, this.history] = [seats ?? this.seats, { ...this.options, ...options }, []];
      if (isNewDeal) this.#seed = randomHex(4);
      await this.#replay();
    });
  }

  play(seat: number, move: string): Promise<boolean> {
    return this.isBusy ? Promise.resolve(false) : this.#inTurn(() => this.#play(seat, move));
  }

  /** For the first seat that is awaited. */
  playHint(): Promise<boolean> {
    return this.#inTurn(async () => {
      const seat = this.views.findIndex(({ prompt }) => prompt);
      if (seat < 0) return;
      const params = { ...this.#params, query: { seat } };
      const { move } = await session.act((api) => api.GET('/matches/{id}/hint', { params }));
      if (move.game === 'script') await this.#play(seat, move.action.move);
    });
  }

  /** By playing again, which also takes back a move that ended the match. */
  undo(): Promise<boolean> {
    return this.#inTurn(async () => {
      this.history = this.history.slice(0, Math.max(0, this.made - 1));
      await this.#replay();
    });
  }

  get #params() {
    return { path: { id: this.#id ?? '' } };
  }

  #inTurn(work: () => Promise<void>): Promise<boolean> {
    this.#waiting++;
    const done = this.#queue.then(() => attempt(work(), 'script')).finally(() => this.#waiting--);
    this.#queue = done;
    return done;
  }

  async #play(seat: number, move: string): Promise<void> {
    try {
      if (!(await this.#send({ seat, move }, this.views[seat]))) return;
      this.history = [...this.history.slice(0, this.made), { seat, move }];
      this.made = this.history.length;
    } finally {
      await this.#look();
    }
  }

  /** The match after the move, if that is legal. `known` saves a request where it is that seat's view. */
  async #send({ seat, move }: Played, known: Match | undefined): Promise<Match | undefined> {
    const match = known?.you === seat ? known : await this.#viewFor(seat);
    if (!match.prompt || !viewOf(match)?.moves.includes(move)) return undefined;
    const body = { prompt: match.prompt.id, move: { game: 'script', action: { move } } } as const;
    return session.act((api) => api.POST('/matches/{id}/moves', { params: this.#params, body }));
  }

  async #replay(info = this.info): Promise<void> {
    if (!info) return;
    if (this.#id && (this.views[0]?.status === 'playing' || !this.info)) {
      // A player may have only so many matches open. One that has ended meanwhile is as good.
      const leaving = session.act((api) =>
        api.POST('/matches/{id}/leave', { params: this.#params, body: {} }),
      );
      await leaving.catch(() => undefined);
    }
    const others = range(1, this.seats - 1).map((seat): NewSeat => ({
      kind: 'local',
      name: t('dev-seat', { seat }),
    }));
    const seats: NewSeat[] = [{ kind: 'me' }, ...others];
    const body = {
      setup: setupOf(info, this.options),
      seats,
      practice: true,
      seed: this.#seed,
      turn_seconds: 0,
    };
    let match: Match | undefined;
    try {
      match = await session.act((api) => api.POST('/matches', { body }));
    } catch (error) {
      if (!(error instanceof Failure) || error.isPassing) throw error;
      [this.views, this.made, this.refusal] = [[], 0, error.detail];
      return;
    }
    this.#id = match.id;
    remember('dev', { id: match.id });
    let made = 0;
    for (const played of this.history) {
      if (!(match = await this.#send(played, match))) break;
      made++;
    }
    await this.#look();
    [this.made, this.refusal] = [made, undefined];
  }

  #viewFor(seat: number): Promise<Match> {
    return session.act((api) => api.GET('/matches/{id}', { params: { ...this.#params, query: { seat } } }));
  }

  async #look(): Promise<void> {
    const spectator = request((api) => api.GET('/matches/{id}', { params: this.#params }));
    this.views = await Promise.all([
      ...range(0, this.seats - 1).map((seat) => this.#viewFor(seat)),
      spectator,
    ]);
  }
}
