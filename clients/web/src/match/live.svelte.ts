import { randomHex } from '../api/client';
import { hasStatus, insist } from '../api/failure';
import type { Feed } from '../api/feed';
import { openFeed } from '../api/socket';
import type { Frame, Match, Move, Schemas, Seat } from '../api/types';
import { Chat } from '../chat/chat.svelte';
import { mine } from '../state/mine.svelte';
import { session } from '../state/session.svelte';
import { Clock } from './clock';
import { Curtain } from './curtain.svelte';
import { Rematch } from './rematch.svelte';
import { hasEnded } from './seats';

export type Command = 'start' | 'leave' | 'withdraw' | 'undo' | 'pause' | 'resume' | 'return';

/** One match, kept up to date, and all that a player can ask of it. Requests throw a `Failure`. */
export class LiveMatch {
  /** As the server sent it, a seat's secrets too. What may be shown of it is a `Sitting`'s to say. */
  match = $state.raw<Match>();
  clock = $state.raw<Clock>();
  readonly chat: Chat;
  readonly curtain: Curtain = new Curtain(this);
  readonly rematch: Rematch = new Rematch(this);
  /** Who is connected. Only a socket tells. */
  presence = $state.raw<Extract<Frame, { type: 'presence' }>>();
  /** Why the match could not be fetched, until it can be again. */
  failure = $state.raw<unknown>();
  readonly isMissing = $derived(hasStatus(this.failure, 404));
  #isSilent = $state(false);
  readonly isOffline = $derived(this.failure !== undefined || this.#isSilent);
  /** A move is on its way. */
  isBusy = $state(false);
  /** The latest update came as it happened, and not after a time with no socket. */
  sawItHappen = false;
  hasAskedToPause = false;

  #hint = $state.raw<{ prompt: number; move: Move }>();
  #isOpen = false;
  #arrivals = 0;
  #polls = 0;
  #catchingUp = 0;
  readonly #feed: Feed = openFeed({
    subject: 'match',
    greeting: () => [
      { type: 'watch', match: this.id, presence: true, attend: true, patches: true },
      ...this.rematch.watches,
    ],
    receive: (frame) => this.#receive(frame),
    onlive: () => {
      this.failure = undefined;
      void this.#catchUp();
    },
    poll: () => this.#poll(),
    isUrgent: () => !document.hidden && !hasEnded(this.match),
    onsilence: (isSilent) => (this.#isSilent = isSilent),
  });

  constructor(readonly id: string) {
    this.chat = new Chat(id);
  }

  get isPolling(): boolean {
    return this.#feed.isPolling;
  }

  get lacksSocket(): boolean {
    return this.#feed.lacksSocket;
  }

  get isOpen(): boolean {
    return this.#isOpen;
  }

  get hint(): Move | undefined {
    return this.#hint?.prompt === this.match?.prompt?.id ? this.#hint?.move : undefined;
  }

  get #params() {
    return { path: { id: this.id } };
  }

  /** Also catches up after a sleep, or a change of player. */
  start(): void {
    this.#isOpen = true;
    this.#polls = 0;
    this.#feed.start();
  }

  stop(): void {
    this.#isOpen = false;
    this.#feed.stop();
    this.curtain.drop();
  }

  tell(frame: object): void {
    this.#feed.tell(frame);
  }

  /** Sends the move until it is answered: the server takes one prompt's move only once. */
  async move(prompt: number, move: Move): Promise<void> {
    const [params, body] = [this.#params, { prompt, move }];
    const send = () => session.act((api) => api.POST('/matches/{id}/moves', { params, body }));
    this.isBusy = true;
    try {
      this.showReply(await insist(send, () => this.#isOpen));
    } catch (error) {
      // The clock may have ended the turn while the move was on its way.
      if (this.match?.prompt?.id !== prompt) this.curtain.drop();
      throw error;
    } finally {
      this.isBusy = false;
    }
  }

  async command(name: Command): Promise<void> {
    const params = this.#params;
    this.hasAskedToPause ||= name === 'pause';
    this.showReply(await session.act((api) => api.POST(`/matches/{id}/${name}`, { params, body: {} })));
  }

  /** It names the version in sight, so that an order which arrives late does nothing to the next question. */
  async host(action: Schemas['HostAction']): Promise<void> {
    const [params, body] = [this.#params, { version: this.match?.version }];
    this.showReply(
      await session.act((api) =>
        action === 'end'
          ? api.POST('/matches/{id}/end', { params, body: {} })
          : api.POST(`/matches/{id}/${action}`, { params, body }),
      ),
    );
  }

  async join(): Promise<void> {
    this.showReply(await joinMatch(this.id));
  }

  async changeSeat(seat: number, body: Schemas['SeatChange']): Promise<void> {
    const params = { path: { id: this.id, seat } };
    this.showReply(await session.act((api) => api.PUT('/matches/{id}/seats/{seat}', { params, body })));
  }

  async renameSeat(seat: number, name: string): Promise<void> {
    const [params, body] = [{ path: { id: this.id, seat } }, { name: name.trim() }];
    const match = await session.act((api) => api.PUT('/matches/{id}/seats/{seat}/name', { params, body }));
    if (match.version === this.match?.version) this.#relabel(match.seats);
  }

  /** Proposes that end, or agrees to it. With none, withdraws or declines the one that stands. */
  async propose(to: Schemas['Agreement'] | undefined): Promise<void> {
    const [path, params] = ['/matches/{id}/proposal', this.#params] as const;
    this.showReply(
      await session.act((api) =>
        to ? api.POST(path, { params, body: { to } }) : api.DELETE(path, { params }),
      ),
    );
  }

  async askForHint(): Promise<void> {
    const params = { ...this.#params, query: { seat: this.match?.you ?? undefined } };
    this.#hint = await session.act((api) => api.GET('/matches/{id}/hint', { params }));
  }

  /** The socket tells of the player's other matches too. */
  #receive(frame: Frame): void {
    if (frame.type === 'match') {
      if (frame.match.id === this.id) this.#show(frame.match, !this.isPolling);
      else if (!this.#catchingUp) this.rematch.notice(frame.match);
    } else if (!('match' in frame) || frame.match !== this.id) return;
    else if (frame.type === 'presence') this.presence = frame;
    else if (frame.type === 'chat') this.chat.add(frame);
    else if (frame.type === 'chat_changed') this.chat.refresh().catch(() => undefined);
    else this.rematch.refresh(this.#catchingUp > 0).catch(() => undefined);
  }

  /** Fetches what a socket tells only as it happens. It never rejects: play goes on without it. */
  async #catchUp(): Promise<void> {
    this.#catchingUp++;
    await Promise.allSettled([this.chat.refresh(), hasEnded(this.match) && this.rematch.refresh(true)]);
    this.#catchingUp--;
  }

  /** New names come with no new version, and the clock runs on. */
  #relabel(seats: Seat[]): void {
    if (this.match) this.match = { ...this.match, seats };
  }

  async #poll(): Promise<boolean> {
    const [params, arrivals] = [this.#params, this.#arrivals];
    try {
      const match = await session.ask((api) => api.GET('/matches/{id}', { params }));
      if (arrivals === this.#arrivals) this.#show(match);
      else this.showReply(match);
      // The first poll is mostly overtaken by the socket.
      if (this.#polls++ && this.isPolling) {
        this.presence = undefined;
        void this.#catchUp();
      }
      return true;
    } catch (error) {
      // What failed before the socket's latest update says nothing about the link now.
      if (arrivals === this.#arrivals && this.isPolling) this.failure = error;
      if (this.isMissing) this.stop();
      return false;
    }
  }

  /** Of two views of one version the feed's stands, since a reply may be for another of the device's seats. */
  showReply(match: Match): void {
    if (match.version > (this.match?.version ?? 0)) this.#show(match);
  }

  #show(match: Match, isLive = false): void {
    this.failure = undefined;
    if (match.version < (this.match?.version ?? 0)) return;
    this.#arrivals++;
    [this.match, this.clock, this.sawItHappen] = [match, new Clock(match), isLive];
    this.curtain.notice(match, this.isBusy);
    if (this.#isOpen) mine.note(match);
  }
}

/** The entropy shows this player that nobody chose the deal. Joining twice changes nothing. */
export function joinMatch(id: string): Promise<Match> {
  const [params, body] = [{ path: { id } }, { entropy: randomHex() }];
  return insist(() => session.act((api) => api.POST('/matches/{id}/join', { params, body })));
}
