import { randomHex } from '../api/client';
import { hasStatus, insist } from '../api/failure';
import { Feed } from '../api/feed';
import { connect, greeting } from '../api/socket';
import type { Frame, Match, Move, Schemas, Seat } from '../api/types';
import { Chat } from '../chat/chat.svelte';
import { session } from '../state/session.svelte';
import { Clock } from './clock';
import { hasEnded } from './seats';

export type Command = 'start' | 'leave' | 'undo' | 'pause' | 'resume' | 'return';

/** One match, kept up to date, and all that a player can ask of it. Requests throw a `Failure`. */
export class LiveMatch {
  match = $state.raw<Match>();
  clock = $state.raw<Clock>();
  readonly chat: Chat;
  /** Who is connected. Only a socket tells. */
  presence = $state.raw<Extract<Frame, { type: 'presence' }>>();
  /** The match that follows this one, and who is waiting there for the others. */
  rematch = $state.raw<{ id: string; offeredBy?: string }>();
  /** Why the match could not be fetched, until it can be again. */
  failure = $state.raw<unknown>();
  readonly isMissing = $derived(hasStatus(this.failure, 404));
  #isSilent = $state(false);
  readonly isOffline = $derived(this.failure !== undefined || this.#isSilent);
  /** A move is on its way. */
  isBusy = $state(false);
  /** Which of the device's seats to show. Unset, the server shows the one that is awaited. */
  pinnedSeat = $state<number>();

  #hint = $state.raw<{ prompt: number; move: Move }>();
  #isOpen = false;
  #arrivals = 0;
  #polls = 0;
  readonly #feed: Feed = new Feed({
    connect,
    subject: 'match',
    greeting: () => greeting({ type: 'watch', match: this.id, seat: this.pinnedSeat, presence: true }),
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

  get hint(): Move | undefined {
    return this.#hint?.prompt === this.match?.prompt?.id ? this.#hint?.move : undefined;
  }

  get #params() {
    return { path: { id: this.id } };
  }

  get #seatParams() {
    return { ...this.#params, query: { seat: this.pinnedSeat } };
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
  }

  pin(seat: number): void {
    this.pinnedSeat = seat;
    this.start();
  }

  /** Sends the move until it is answered: the server takes one prompt's move only once. */
  async move(prompt: number, move: Move): Promise<void> {
    const [params, body] = [this.#params, { prompt, move }];
    const send = () => session.act((api) => api.POST('/matches/{id}/moves', { params, body }));
    this.isBusy = true;
    try {
      this.#showReply(await insist(send, () => this.#isOpen));
    } finally {
      this.isBusy = false;
    }
  }

  async command(name: Command): Promise<void> {
    const params = this.#params;
    this.#showReply(await session.act((api) => api.POST(`/matches/{id}/${name}`, { params, body: {} })));
  }

  async join(): Promise<void> {
    this.#showReply(await joinMatch(this.id));
  }

  async changeSeat(seat: number, body: Schemas['SeatChange']): Promise<void> {
    const params = { path: { id: this.id, seat } };
    this.#showReply(await session.act((api) => api.PUT('/matches/{id}/seats/{seat}', { params, body })));
  }

  async renameSeat(seat: number, name: string): Promise<void> {
    const [params, body] = [{ path: { id: this.id, seat } }, { name: name.trim() }];
    const match = await session.act((api) => api.PUT('/matches/{id}/seats/{seat}/name', { params, body }));
    if (match.version === this.match?.version) this.#relabel(match.seats);
  }

  /** Offers a rematch, or accepts the one on offer. Asking twice changes nothing. */
  askForRematch(): Promise<Match> {
    const [params, body] = [this.#params, { entropy: randomHex() }];
    return insist(() => session.act((api) => api.POST('/matches/{id}/rematch', { params, body })));
  }

  async askForHint(): Promise<void> {
    const params = this.#seatParams;
    this.#hint = await session.act((api) => api.GET('/matches/{id}/hint', { params }));
  }

  #receive(frame: Frame): void {
    if (frame.type === 'match') this.#show(frame.match);
    else if (frame.type === 'renamed') this.#relabel(frame.seats);
    else if (frame.type === 'presence') this.presence = frame;
    else if (frame.type === 'chat') this.chat.add(frame);
    else if (frame.type === 'chat_changed') void this.#catchUp();
    else if (frame.type === 'rematch') this.rematch = { id: frame.rematch, offeredBy: frame.player.id };
  }

  /** Fetches what a socket tells only as it happens. It never rejects: play goes on without it. */
  async #catchUp(): Promise<void> {
    await Promise.allSettled([this.chat.refresh(), hasEnded(this.match) && this.#findRematch()]);
  }

  async #findRematch(): Promise<void> {
    const params = this.#params;
    const { rematch } = await session.ask((api) => api.GET('/matches/{id}/rematch', { params }));
    if (!rematch) return;
    this.rematch = {
      id: rematch.id,
      offeredBy: rematch.status === 'waiting' ? rematch.creator_id : undefined,
    };
  }

  /** New names come with no new version, and the clock runs on. */
  #relabel(seats: Seat[]): void {
    if (this.match) this.match = { ...this.match, seats };
  }

  async #poll(): Promise<boolean> {
    const [params, arrivals] = [this.#seatParams, this.#arrivals];
    try {
      const match = await session.ask((api) => api.GET('/matches/{id}', { params }));
      if (arrivals === this.#arrivals) this.#show(match);
      else this.#showReply(match);
      // The first poll is mostly overtaken by the socket.
      if (this.#polls++ && this.isPolling) {
        this.presence = undefined;
        void this.#catchUp();
      }
      return true;
    } catch (error) {
      if (hasStatus(error, 403)) this.pinnedSeat = undefined;
      // What failed before the socket's latest update says nothing about the link now.
      if (arrivals === this.#arrivals && this.isPolling) this.failure = error;
      if (this.isMissing) this.stop();
      return false;
    }
  }

  /** Of two views of one version the feed's stands, since a reply may be for another of the device's seats. */
  #showReply(match: Match): void {
    if (match.version > (this.match?.version ?? 0)) this.#show(match);
  }

  #show(match: Match): void {
    this.failure = undefined;
    const isOtherSeat = this.pinnedSeat !== undefined && match.you !== this.pinnedSeat;
    if (isOtherSeat || match.version < (this.match?.version ?? 0)) return;
    this.#arrivals++;
    [this.match, this.clock] = [match, new Clock(match)];
  }
}

/** The entropy shows this player that nobody chose the deal. Joining twice changes nothing. */
export function joinMatch(id: string): Promise<Match> {
  const [params, body] = [{ path: { id } }, { entropy: randomHex() }];
  return insist(() => session.act((api) => api.POST('/matches/{id}/join', { params, body })));
}
