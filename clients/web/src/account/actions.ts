// What the account page asks of the server, and what the browser keeps of the answers.
import { request } from '../api/client';
import { isTokenRefused } from '../api/failure';
import type { Schemas } from '../api/types';
import { revoke } from '../identity/cookie';
import { credentialOf, credentials } from '../identity/keyring';
import { t } from '../state/messages.svelte';
import { session } from '../state/session.svelte';
import { recall, remember } from '../state/stored';
import { describeDevice } from './device';

/** By login. They outlast logging out, which is when they are needed. */
const deviceKeys = () => new Map(Object.entries(recall<Record<string, string>>('devices')));

function keepDeviceKey(login: string | null | undefined, key?: string): void {
  if (!login) return;
  const keys = deviceKeys();
  if (key) keys.set(login, key);
  else keys.delete(login);
  remember('devices', Object.fromEntries(keys));
}

function adopt(opened: Schemas['OpenedAccount']): void {
  keepDeviceKey(opened.login, opened.device_key);
  session.update(opened);
}

export async function createAccount(login: string, password: string): Promise<void> {
  adopt(await session.act((api) => api.PUT('/me/account', { body: { login, password } })));
}

export async function logIn(login: string, password: string): Promise<void> {
  const device = describeDevice(navigator.userAgent, t);
  const body = { login, password, device, device_key: deviceKeys().get(login.trim().toLowerCase()) };
  // A guest that only the cookie holds must be found before the account takes its place.
  await session.check();
  const opened = await request((api) => api.POST('/sessions', { body }));
  keepDeviceKey(opened.login, opened.device_key);
  session.logIn(credentialOf(opened, opened.token));
}

/** Whom a code from another device would bring. */
export async function previewMove(code: string): Promise<Schemas['Player']> {
  // Whoever it would replace must be known before the player is asked.
  await session.check();
  return request((api) => api.POST('/sessions/transfer/preview', { body: { code } }));
}

export async function moveHere(code: string): Promise<void> {
  const body = { code, device: describeDevice(navigator.userAgent, t) };
  const { player, token } = await request((api) => api.POST('/sessions/transfer', { body }));
  session.logIn({ ...player, token, hasMoved: true });
  await session.check().catch(() => undefined);
}

export async function changePassword(current_password: string, new_password: string): Promise<void> {
  adopt(await session.ask((api) => api.PUT('/me/password', { body: { current_password, new_password } })));
}

/**
 * A device that someone walks away from must forget the token, even if the server cannot be told. It says whether
 * the server was.
 */
export async function logOut(): Promise<boolean> {
  const { id, token } = session;
  const ends = credentials()
    .filter((it) => it.id === id)
    .map((it) =>
      revoke(it).then(
        () => true,
        (error: unknown) => it.token !== token || isTokenRefused(error),
      ),
    );
  session.forget(id);
  const isTold = (await Promise.all(ends)).every(Boolean);
  await session.check().catch(() => undefined);
  return isTold;
}

export async function deletePlayer(password: string): Promise<void> {
  const { id, login } = session;
  await session.ask((api) => api.POST('/me/delete', { body: login ? { password } : {} }));
  keepDeviceKey(login);
  session.forget(id);
  await session.check().catch(() => undefined);
}
