// Every token that this browser has been given. Each has a storage key of its own, so no tab writes over another's.
import type { Schemas } from '../api/types';
import { discard, recall, recallAll, remember } from '../state/stored';

export interface Credential {
  token: string;
  id: string;
  name: string;
  program?: boolean;
  login?: string;
  moderator?: boolean;
  /** It came by a code from another device, so logging out loses nobody. */
  hasMoved?: boolean;
  /** The `store_id` that last accepted it. The first release kept none. */
  store?: string;
  /** The server refuses it, and the player is being told so or has closed that notice. */
  absence?: 'shown' | 'closed';
}

/** The lowest rank is tried first. */
type Kept = Credential & { rank: number };

const keyOf = (token: string) => `credential.${token}`;

export function credentialOf({ player, login, moderator }: Schemas['Account'], token: string): Credential {
  return { ...player, token, login: login ?? undefined, moderator };
}

/** In the order in which they are tried. */
export function credentials(): Kept[] {
  return recallAll<Kept>(keyOf(''))
    .filter((it): it is Kept => typeof it.token === 'string' && typeof it.rank === 'number')
    .sort((one, other) => one.rank - other.rank || (one.token < other.token ? -1 : 1));
}

/** Differs once any tab has added or removed one. */
export function keyringMark(): string {
  return String(credentials().map(({ token }) => token));
}

/** A new guest goes last, so that whoever it stands in for is tried first. A token that is known stays as it is. */
export function addCredential(credential: Credential, place: 'first' | 'last'): void {
  const known = credentials();
  if (known.some(({ token }) => token === credential.token)) return;
  const rank = place === 'first' ? (known[0]?.rank ?? 0) - 1 : (known.at(-1)?.rank ?? 0) + 1;
  remember(keyOf(credential.token), { ...credential, rank });
}

/** One that has been removed meanwhile stays removed. */
export function amendCredential(token: string, changes: Partial<Credential>): void {
  const kept = recall<Kept>(keyOf(token));
  if (kept.token) remember(keyOf(token), { ...kept, ...changes });
}

/** For logging out and deleting, and nothing else. */
export function removeCredential({ token }: Credential): void {
  discard(keyOf(token));
}
