import type { Frame, Match, Schemas, Setup } from '../api/types';
import { challengeIn } from '../people/challenge';
import { session } from './session.svelte';

/** Frames are handled in order, so the answer to this ping comes after every unfinished match. */
const ALL_SENT_REF = 2;

export interface Unfinished {
  id: string;
  setup: Setup;
  isPlaying: boolean;
  /** It is running, and the player must move or come back. */
  awaits: boolean;
  /** It has started, and the player has not been to it since. */
  isNew: boolean;
  /** A tournament has seated the player at it. */
  isFixture: boolean;
  /** Whose challenge it is, while the player has yet to answer. */
  challenger?: string;
}

/** The player's unfinished matches, as whichever socket the page has open tells them. */
class Mine {
  matches = $state.raw<Unfinished[]>([]);
  /** The match that the player has just gone off from, until the server has paused it. */
  pausing = $state<string>();
  /** The page's own feed, whose socket then serves for this too. */
  carrier = $state.raw<{ isPolling: boolean }>();
  /** The player's last challenge that was declined. */
  declined = $state.raw<Match>();
  #unconfirmed: string[] = [];
  /** All of them have been told once, so any other is new. */
  #isComplete = false;

  greeting(): object[] {
    this.#unconfirmed = this.matches.map(({ id }) => id);
    return [
      { type: 'watch_mine', patches: true, ref: 1 },
      { type: 'ping', ref: ALL_SENT_REF },
    ];
  }

  receive(frame: Frame): void {
    if (frame.type === 'match') this.note(frame.match);
    else if (frame.type === 'done' && frame.ref === ALL_SENT_REF) {
      this.matches = this.matches.filter(({ id }) => !this.#unconfirmed.includes(id));
      this.#isComplete = true;
    }
  }

  note(match: Match): void {
    const { id, status, seats, you, paused } = match;
    this.#unconfirmed = this.#unconfirmed.filter((other) => other !== id);
    const hosts = match.creator_id === session.id && !match.tournament;
    const isChallenge = challengeIn(match, session.id) !== undefined;
    const isMine = you !== null || isChallenge || (hosts && !seats.some(({ left }) => left));
    const awaits = !paused && Boolean(match.prompt ?? seats[you ?? -1]?.away);
    const entry = isMine && ['waiting', 'playing'].includes(status) ? [this.#entry(match, awaits)] : [];
    const known = this.matches.filter((it) => it.id === id);
    if (hosts && known.length && match.abandoned === 'declined' && !match.origin) this.declined = match;
    if (JSON.stringify(entry) === JSON.stringify(known)) return;
    this.matches = [...this.matches.filter((it) => it.id !== id), ...entry];
  }

  /** Where there is no socket. */
  replace(listed: Schemas['ListedMatch'][]): void {
    const entries = listed.map((match) => this.#entry(match, match.awaits_you === true && !match.paused));
    if (JSON.stringify(entries) !== JSON.stringify(this.matches)) this.matches = entries;
    this.#isComplete = true;
  }

  forget(): void {
    [this.matches, this.#isComplete] = [[], false];
  }

  visit(id: string | undefined): void {
    if (this.matches.some((it) => it.id === id && it.isNew))
      this.matches = this.matches.map((it) => (it.id === id ? { ...it, isNew: false } : it));
  }

  #entry(match: Match | Schemas['ListedMatch'], awaits: boolean): Unfinished {
    const { id, status, setup, seats, tournament } = match;
    const [known, isPlaying] = [this.matches.find((it) => it.id === id), status === 'playing'];
    const hasCompany = seats.some(({ player_id }) => player_id && player_id !== session.id);
    const isNew = isPlaying && (known ? known.isNew || !known.isPlaying : this.#isComplete && hasCompany);
    const [isFixture, challenger] = [Boolean(tournament), challengeIn(match, session.id)];
    return { id, setup, isPlaying, awaits: isPlaying && awaits, isNew, isFixture, challenger };
  }
}

export const mine = new Mine();
