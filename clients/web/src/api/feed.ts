import { backOffMs } from './failure';
import { Patches } from './patches';
import type { Frame, Schemas } from './types';
import { Vigil } from './vigil';

/** The server sends a heartbeat every 10 s. */
export const SILENCE_MS = 25_000;
export const OPENING_MS = 8000;
export const POLL_MS = 1200;
/** How long a socket may be quiet before it is asked for a sign of life. */
export const PING_MS = 1000;

export type Socket = Pick<WebSocket, 'send' | 'close' | 'onopen' | 'onmessage' | 'onclose'>;

export interface Source {
  connect(): Socket;
  /** The frames that start the updates. */
  greeting(): object[];
  /** The kind of frame that answers the greeting, and so shows that the socket works. */
  subject: Frame['type'];
  receive(frame: Frame): void;
  /** The socket has taken over from polling: the time to fetch whatever it does not begin with. */
  onlive?(): void;
  /** Fetches the subject once. It never rejects, and a source with `onsilence` says whether the subject came. */
  poll(): Promise<boolean | void>;
  /** Whether someone is waiting on the updates, so that a lost link must be noticed at once. */
  isUrgent?(): boolean;
  /** The server has stopped answering, or answers again. */
  onsilence?(isSilent: boolean): void;
}

type Timer = ReturnType<typeof setTimeout> | undefined;

/** Keeps updates coming: by the socket while it works, and by polling while it does not. */
export class Feed {
  #socket: Socket | undefined;
  #failures = 0;
  #socketTimer: Timer;
  #pollTimer: Timer;
  #pingTimer: Timer;
  #hasOpened = false;
  /** The socket has answered its greeting. */
  #isGreeted = false;
  readonly #vigil = new Vigil(() => {
    this.source.onsilence?.(true);
    // The socket is kept, since it may only be slow.
    if (!this.#polling) this.#startPolling();
  });
  /** Names the polling loop that may go on; none while the socket works. */
  #polling: symbol | undefined;

  constructor(private readonly source: Source) {}

  get isPolling(): boolean {
    return this.#polling !== undefined;
  }

  /** No socket has reached the server, which therefore cannot see this page close. */
  get lacksSocket(): boolean {
    return this.#failures > 0 && !this.#hasOpened;
  }

  /** Starts afresh, trusting no link from before: a phone that slept may hold a dead one. */
  start(): void {
    this.stop();
    this.#failures = 0;
    this.#connect();
    this.#startPolling();
  }

  stop(): void {
    this.#hangUp();
    this.#stopPolling();
    this.#vigil.stop();
  }

  /** Adds to the greeting of a socket that has sent its own. Any later socket must be greeted with it too. */
  tell(frame: object): void {
    if (this.#hasOpened) this.#socket?.send(JSON.stringify(frame));
  }

  #connect(): void {
    this.#expectWithin(OPENING_MS);
    try {
      const socket = (this.#socket = this.source.connect());
      socket.onopen = () => {
        this.#hasOpened = true;
        this.source.greeting().forEach((frame) => this.tell(frame));
      };
      const patches = new Patches();
      socket.onmessage = ({ data }) =>
        this.#read(patches.resolve(JSON.parse(String(data)) as Schemas['ServerFrame']));
      socket.onclose = () => this.#retry();
    } catch {
      this.#retry();
    }
  }

  #read(frame: Frame | undefined): void {
    // Polling meets the same problem, and reports it. A frame with a `ref` is none that the subject needs.
    if (!frame || (frame.type === 'problem' && frame.ref == null)) return this.#retry();
    this.#expectWithin(SILENCE_MS);
    this.source.receive(frame);
    this.#isGreeted ||= frame.type === this.source.subject;
    if (!this.#isGreeted) return;
    this.#hear();
    this.#pingLater();
    if (this.isPolling) {
      this.#failures = 0;
      this.#stopPolling();
      this.source.onlive?.();
    }
  }

  #hear(): void {
    this.#vigil.answered();
    this.source.onsilence?.(false);
  }

  #pingLater(): void {
    clearTimeout(this.#pingTimer);
    this.#pingTimer = setTimeout(() => {
      if (!this.source.isUrgent?.()) return;
      this.#socket?.send(JSON.stringify({ type: 'ping', ref: 0 }));
      this.#vigil.asked();
    }, PING_MS);
  }

  #expectWithin(ms: number): void {
    clearTimeout(this.#socketTimer);
    this.#socketTimer = setTimeout(() => this.#retry(), ms);
  }

  #retry(): void {
    this.#hangUp();
    this.#socketTimer = setTimeout(() => this.#connect(), backOffMs(this.#failures++));
    if (!this.#polling) this.#startPolling();
  }

  #hangUp(): void {
    clearTimeout(this.#socketTimer);
    clearTimeout(this.#pingTimer);
    this.#isGreeted = this.#hasOpened = false;
    const socket = this.#socket;
    this.#socket = undefined;
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
  }

  #startPolling(): void {
    const loop = (this.#polling = Symbol());
    const poll = async () => {
      this.#vigil.asked();
      const isAnswered = await this.source.poll();
      if (this.#polling !== loop) return;
      if (isAnswered) this.#hear();
      else this.#vigil.stop();
      this.#pollTimer = setTimeout(() => void poll(), POLL_MS);
    };
    void poll();
  }

  #stopPolling(): void {
    this.#polling = undefined;
    clearTimeout(this.#pollTimer);
  }
}
