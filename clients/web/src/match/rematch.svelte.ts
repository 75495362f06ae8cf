import { randomHex } from '../api/client';
import { insist } from '../api/failure';
import type { Match } from '../api/types';
import { router } from '../state/router.svelte';
import { session } from '../state/session.svelte';
import { isHosted } from './seats';
import { awaitedOn, beginWait, endWait, hasLapsed, withdraw } from './waits';

interface Table {
  readonly id: string;
  readonly match: Match | undefined;
  readonly isOpen: boolean;
  /** Sends a frame on the table's socket, if it has one. */
  tell(frame: object): void;
}

/** The match that follows a finished one. It is decided at the old table, where the chat is. Requests throw. */
export class Rematch {
  /** While it waits, or is played. */
  offer = $state.raw<Match>();
  /** What became of the last offer that was not played. */
  ending = $state<'withdrawn' | 'declined' | 'expired'>();
  #readings = 0;

  readonly #isWaiting = $derived(this.offer?.status === 'waiting');
  /** The player has offered or accepted it. */
  readonly isJoined = $derived(
    Boolean(session.id && this.offer) &&
      (this.offer?.you != null || (this.#isWaiting && this.offer?.creator_id === session.id)),
  );
  readonly isAwaited = $derived(this.#isWaiting && this.isJoined);
  /** It waits for this player's answer. */
  readonly isOffered = $derived(
    this.#isWaiting &&
      Boolean(this.offer?.seats.some((seat) => isUndecided(seat) && seat.reserved_for === session.id)),
  );

  constructor(private readonly table: Table) {}

  get #params() {
    return { path: { id: this.table.id } };
  }

  /** Following the new match is what keeps the player's seat in it. */
  get watches(): object[] {
    return this.isAwaited ? [{ type: 'watch', match: this.offer?.id, attend: true, patches: true }] : [];
  }

  /** Offers a rematch, or accepts the one on offer. Asking twice changes nothing. */
  async ask(): Promise<void> {
    const [params, body] = [this.#params, { entropy: randomHex() }];
    const match = await insist(() =>
      session.act((api) => api.POST('/matches/{id}/rematch', { params, body })),
    );
    this.#readings++;
    if (match.status === 'playing' || isHosted(match)) return this.#enter(match);
    if (!this.table.isOpen) return void (await withdraw(match.id));
    beginWait(this.table.id, match.id);
    this.#show(match);
    // The answer may have come before the reply did.
    await this.refresh();
  }

  /** Keeps the offer standing where there is no socket. One that has been answered is not made again. */
  async renew(): Promise<void> {
    await this.refresh(true);
    if (this.isAwaited) await this.ask();
  }

  /** Withdraws the player's offer or acceptance, or declines another's offer. */
  async drop(): Promise<void> {
    endWait(this.table.id);
    await session.act((api) => api.DELETE('/matches/{id}/rematch', { params: this.#params }));
    await this.refresh();
  }

  /** After a time with no connection, an offer of the player's that lapsed for that reason is made again. */
  async refresh(wasCutOff = false): Promise<void> {
    if (!this.table.match?.table) return;
    const reading = ++this.#readings;
    const { rematch } = await session.ask((api) =>
      api.GET('/matches/{id}/rematch', { params: this.#params }),
    );
    const awaited = awaitedOn(this.table.id);
    const id = awaited ?? (this.#isWaiting ? this.offer?.id : undefined);
    const gone =
      id && !rematch
        ? await session.ask((api) => api.GET('/matches/{id}', { params: { path: { id } } }))
        : undefined;
    const asksAgain = wasCutOff && awaited && gone && (await hasLapsed(gone));
    if (reading !== this.#readings || !this.table.isOpen) return;
    if (asksAgain) return this.ask();
    this.#show(rematch ?? gone);
  }

  /** Takes an update of any match, and keeps it if it is of this one. */
  notice(match: Match): void {
    if (match.id === this.offer?.id) this.#show(match);
  }

  #show(match: Match | undefined): void {
    const [before, wasAwaited, page] = [this.offer, this.isAwaited, this.table.id];
    if (match && before?.id === match.id && match.version < before.version) return;
    this.offer = match?.status === 'waiting' || match?.status === 'playing' ? match : undefined;
    if (match) this.ending = endingOf(match);
    if (match?.status === 'playing' && this.isJoined && awaitedOn(page) === match.id)
      return this.#enter(match);
    if (!match || !this.isAwaited) return endWait(page);
    if (!isHosted(match)) beginWait(page, match.id);
    if (!wasAwaited || before?.id !== match.id) this.watches.forEach((frame) => this.table.tell(frame));
  }

  #enter({ id }: Match): void {
    endWait(this.table.id);
    if (this.table.isOpen) router.go(`/m/${id}`);
  }
}

export function isUndecided({ kind, declined }: Pick<Match['seats'][number], 'kind' | 'declined'>): boolean {
  return kind === 'open' && !declined;
}

function endingOf({ abandoned, table }: Match): Rematch['ending'] {
  if (!abandoned || table) return undefined;
  return abandoned === 'declined' || abandoned === 'expired' ? abandoned : 'withdrawn';
}
