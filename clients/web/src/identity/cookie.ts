// The server's HttpOnly cookie, which outlasts the storage that Safari clears. Each store has one, for one token.
import { request } from '../api/client';
import { Failure } from '../api/failure';
import { discard, recallAll, remember } from '../state/stored';
import { credentials, type Credential } from './keyring';

/** A log-out that the server may not have heard of. It holds enough of the token to know it, and too little to use. */
interface LogOut {
  tail: string;
  store?: string;
}

const tailOf = (token: string) => token.slice(-8);
const keyOf = (tail = '') => `log-out.${tail}`;
const logOuts = () => recallAll<LogOut>(keyOf());
const logOutsAt = (store: string) => logOuts().filter((it) => (it.store ?? store) === store);

let lastSaved: string | undefined;

/** A guest that waits behind an account keeps the cookie: an account has its password, and a guest nothing else. */
export function saveInCookie(inUse: Credential): void {
  const guest = credentials().find((it) => it.store === inUse.store && !it.login && !it.absence);
  const { token } = guest ?? inUse;
  if (token === lastSaved) return;
  lastSaved = token;
  request((api) => api.PUT('/me/cookie'), token).catch(() => (lastSaved = undefined));
}

/** No script can delete the cookie, so its token must be made void: now, or else by `tokenInCookie`. */
export async function revoke({ token, store }: Pick<Credential, 'token' | 'store'>): Promise<void> {
  const tail = tailOf(token);
  remember(keyOf(tail), { tail, store });
  await request((api) => api.DELETE('/me/session', { keepalive: true }), token);
  discard(keyOf(tail));
}

export function owesLogOut(store: string): boolean {
  return logOutsAt(store).length > 0;
}

/** Never one that was logged out of. It throws if the server cannot say, so that no new guest takes the cookie. */
export async function tokenInCookie(store: string): Promise<string | undefined> {
  const owed = logOutsAt(store);
  let token: string | undefined;
  try {
    ({ token } = await request((api) => api.POST('/sessions/restore')));
  } catch (error) {
    if (!(error instanceof Failure && [401, 403, 404].includes(error.status))) throw error;
    // The cookie may still be good, as it is once a ban is lifted.
    if (error.status !== 404) return undefined;
  }
  if (token && [...owed, ...logOuts()].some(({ tail }) => token?.endsWith(String(tail)))) {
    await revoke({ token, store });
    token = undefined;
  }
  for (const { tail } of owed) discard(keyOf(tail));
  return token;
}
