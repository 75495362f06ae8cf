import { untrack } from 'svelte';
import { request, type Call } from '../api/client';
import { Failure, isTokenRefused } from '../api/failure';
import type { Schemas } from '../api/types';
import { choose, type Choice } from '../identity/choosing';
import { saveInCookie } from '../identity/cookie';
import {
  addCredential,
  amendCredential,
  credentialOf,
  credentials,
  keyringMark,
  removeCredential,
  type Credential,
} from '../identity/keyring';
import { door } from './door.svelte';
import { t } from './messages.svelte';
import { notify } from './notices.svelte';
import { recall, remember } from './stored';

/** A player of this browser's whom the server refuses. */
interface Missed extends Pick<Credential, 'id' | 'name' | 'login'> {
  hasOtherData: boolean;
}

/** What all tabs share, where the first release kept its only token: a tab that still runs that one plays on. */
type Identity = Partial<Credential & { missed: Missed }>;

const LONGEST_WAIT_MS = 10_000;

const ignore = () => undefined;

/** Who is playing. A guest is made when one is needed and the server knows none of the browser's players. */
class Session {
  #identity = $state.raw(recall<Identity>('player'));
  /** It is kept, since a ban can be lifted. */
  #bannedToken = $state<string>();
  #signingUp: Promise<void> | undefined;
  #store: string | undefined;
  #lastCheck: Promise<void> = Promise.resolve();
  #nextCheck: Promise<void> | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #waits = 0;

  readonly id = $derived(this.#identity.id);
  readonly token = $derived(this.#identity.token);
  readonly name = $derived(this.#identity.name ?? '');
  readonly login = $derived(this.#identity.login);
  readonly missed = $derived(this.#identity.missed);
  /** The account that was in use until its own store refused its token. */
  readonly lostLogin = $derived(this.missed?.hasOtherData ? undefined : this.missed?.login);
  readonly isProgram = $derived(this.#identity.program === true);
  readonly isBanned = $derived(this.token !== undefined && this.token === this.#bannedToken);
  readonly isShutOut = $derived(door.isClosed && (!this.token || this.isBanned));
  readonly isModerator = $derived(this.#identity.moderator === true && !this.isBanned);
  readonly hasMoved = $derived(this.#identity.hasMoved === true);

  /** Gives a newcomer a name, and takes up what the first release, another tab or another device has changed. */
  open(): void {
    if (!this.name) this.#keep({ ...this.#identity, name: guestName() });
    this.#carryOver();
    addEventListener('storage', () => {
      this.#show({ name: this.name, ...recall<Identity>('player') });
      this.#carryOver();
    });
    this.check().catch(ignore);
  }

  /** Becomes the first of the browser's players that the server knows. One check runs at a time. */
  check(): Promise<void> {
    this.#nextCheck ??= this.#lastCheck.then(() => {
      this.#nextCheck = undefined;
      return this.#choose();
    });
    // With a token, a refusal tells that the data has changed. With none, the page must keep asking.
    this.#lastCheck = this.#nextCheck.then(
      () => this.#checkLater(!this.token && credentials().length > 0),
      () => this.#checkLater(true),
    );
    return this.#nextCheck;
  }

  /** Asks as the player if there is one who is welcome, else as a spectator. */
  async ask<T>(call: Call<T>): Promise<T> {
    const { token } = this;
    try {
      return await this.#send(call);
    } catch (error) {
      if (!token || !isTokenRefused(error)) throw error;
      // Never as whoever has logged in meanwhile.
      return request(call).catch((second: unknown) =>
        Promise.reject(isTokenRefused(second) ? error : (second as Error)),
      );
    }
  }

  /** Asks for what is the same for everyone, so that nothing is fetched again when the player changes. */
  browse<T>(call: Call<T>): Promise<T> {
    return untrack(() => this.ask(call));
  }

  /** Asks as the player, who is made if need be. Nobody with an account is made a guest without being told. */
  async act<T>(call: Call<T>): Promise<T> {
    await this.#signUp();
    const { login } = this;
    try {
      return await this.#send(call);
    } catch (error) {
      if (!isTokenRefused(error) || error.reason || login) throw error;
      await this.#signUp();
      return this.#send(call);
    }
  }

  /** Becomes a new guest by an invitation, which is not spent if the browser turns out to have a player. */
  async enter(name: string, invitation: string): Promise<void> {
    await this.#makeGuest({ name: name.trim(), invitation });
  }

  async rename(typed: string): Promise<void> {
    const { id, name } = await this.act((api) => api.PATCH('/me', { body: { name: typed.trim() } }));
    if (id !== this.id || !this.token) return;
    amendCredential(this.token, { name });
    this.#keep({ ...this.#identity, name });
  }

  /** Notes what has changed in the player's own account. */
  update(account: Schemas['Account']): void {
    if (account.player.id !== this.id || !this.token) return;
    const changes = credentialOf(account, this.token);
    amendCredential(this.token, changes);
    this.#keep({ ...this.#identity, ...changes });
  }

  /** Whoever was playing is kept, and is back after a log-out. */
  logIn(player: Credential): void {
    const credential = { ...player, store: this.#store };
    addCredential(credential, 'first');
    this.#keep(credential);
    saveInCookie(credential);
  }

  /** Removes a player who logs out or is deleted. It leaves a newcomer, until a `check` finds who else is kept. */
  forget(id: string | undefined): void {
    this.#keep({ name: guestName() });
    for (const kept of credentials()) if (kept.id === id) removeCredential(kept);
  }

  /** Stops telling of those who are missed. They are kept all the same. */
  closeNotice(): void {
    for (const { token, absence } of credentials())
      if (absence) amendCredential(token, { absence: 'closed' });
    this.#keep({ ...this.#identity, missed: undefined });
  }

  /** Only the first release writes a token with no store. */
  #carryOver(): void {
    const { token, store, id = '', name = this.name, login, program } = this.#identity;
    if (token && !store) addCredential({ token, id, name, login, program }, login ? 'first' : 'last');
  }

  async #choose(): Promise<void> {
    const mark = keyringMark();
    const before = this.#identity;
    const choice = await choose();
    // A log-in, a log-out or a new name meanwhile makes the answer stale.
    const isStale = mark !== keyringMark() || before.name !== this.name || before.login !== this.login;
    return isStale ? this.#choose() : this.#take(choice);
  }

  #take({ store, chosen, isBanned, refused }: Choice): void {
    this.#store = store;
    for (const { token, absence } of refused) if (!absence) amendCredential(token, { absence: 'shown' });
    const closed = credentials().flatMap(({ token, absence }) => (absence === 'closed' ? token : []));
    const first = refused.find(({ token, id }) => !closed.includes(token) && id !== chosen?.id);
    const missed = first && {
      id: first.id,
      name: first.name,
      login: first.login,
      hasOtherData: (first.store ?? store) !== store,
    };
    if (!chosen) return this.#keep({ name: this.login ? guestName() : this.name, missed });

    const present = { ...chosen, absence: undefined };
    addCredential(present, 'first');
    amendCredential(chosen.token, present);
    this.#bannedToken = isBanned ? chosen.token : undefined;
    this.#keep({ ...present, missed }, chosen.absence !== undefined);
    if (!isBanned) saveInCookie(present);
  }

  #checkLater(isNeeded: boolean): void {
    clearTimeout(this.#timer);
    this.#waits = isNeeded ? this.#waits + 1 : 0;
    if (!isNeeded) return;
    this.#timer = setTimeout(() => this.check().catch(ignore), Math.min(1000 * this.#waits, LONGEST_WAIT_MS));
  }

  async #send<T>(call: Call<T>, isRepeat = false): Promise<T> {
    const { token, login } = this;
    try {
      const reply = await request(call, token);
      if (token === this.#bannedToken) this.#bannedToken = undefined;
      return reply;
    } catch (error) {
      if (!token || !isTokenRefused(error)) throw error;
      if (error.reason === 'banned') {
        this.#bannedToken = token;
        throw error;
      }
      if (this.token === token) await this.check();
      // The refusal was a passing one.
      if (this.token === token && !isRepeat) return this.#send(call, true);
      throw login && this.lostLogin ? new Failure(401, error.code, error.detail, 'logged_out') : error;
    }
  }

  async #signUp(): Promise<void> {
    if (this.token) return;
    await (this.#signingUp ??= this.#makeGuest().finally(() => (this.#signingUp = undefined)));
  }

  async #makeGuest(invited?: Schemas['NewPlayer']): Promise<void> {
    await this.check();
    if (this.token) return;
    const mark = keyringMark();
    const body = invited ?? { name: this.name };
    const { player, token } = await request((api) => api.POST('/players', { body }));
    const [guest, isOvertaken] = [{ ...player, token, store: this.#store }, mark !== keyringMark()];
    addCredential(guest, 'last');
    // Tabs that start together are one player.
    if (isOvertaken) return this.check();
    this.#keep({ ...guest, missed: this.missed });
    saveInCookie(guest);
  }

  #keep(identity: Identity, isBack?: boolean): void {
    this.#show(identity, isBack);
    remember('player', identity);
  }

  #show(identity: Identity, isBack = Boolean(identity.id && identity.id === this.missed?.id)): void {
    this.#identity = identity;
    if (isBack) notify(t('web-player-back', { name: this.name }));
  }
}

function guestName(): string {
  const names = t('web-guest-names').split(/,\s*/);
  const pick = (count: number) => Math.floor(Math.random() * count);
  return `${names[pick(names.length)]} ${10 + pick(90)}`;
}

export const session = new Session();
