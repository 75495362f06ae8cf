// Which of the browser's players the server knows now.
import { request } from '../api/client';
import { isTokenRefused } from '../api/failure';
import { readServer } from '../state/door.svelte';
import { owesLogOut, tokenInCookie } from './cookie';
import { credentialOf, credentials, type Credential } from './keyring';

export interface Choice {
  store: string;
  chosen?: Credential;
  isBanned?: boolean;
  /** Those that come before the chosen one. */
  refused: Credential[];
}

/**
 * The first that it accepts, or else the cookie's. Those of other stores are tried too, since a backup from before its
 * store had an id gets a new one. They all came from this origin.
 */
export async function choose(): Promise<Choice> {
  const { store_id: store } = await readServer();
  const ask = async (token: string) => ({
    ...credentialOf(await request((api) => api.GET('/me/account'), token), token),
    store,
  });
  if (owesLogOut(store)) await tokenInCookie(store);

  const refused: Credential[] = [];
  for (const kept of credentials()) {
    try {
      return { store, refused, chosen: { ...kept, ...(await ask(kept.token)) } };
    } catch (error) {
      if (!isTokenRefused(error)) throw error;
      if (error.reason === 'banned') return { store, refused, chosen: { ...kept, store }, isBanned: true };
      refused.push(kept);
    }
  }
  const token = await tokenInCookie(store);
  // It goes before the others, so none of them is missed.
  return token ? { store, refused: [], chosen: await ask(token) } : { store, refused };
}
