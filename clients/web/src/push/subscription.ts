// This browser's Web Push subscription.
import type { Schemas } from '../api/types';
import { session } from '../state/session.svelte';
import { settings } from '../state/settings.svelte';
import { discard, remember } from '../state/stored';

/** Why there can be no notices here. */
export type Obstacle = 'insecure' | 'unsupported' | 'denied' | 'server' | 'service';

export function obstacle(): Obstacle | undefined {
  if (!isSecureContext) return 'insecure';
  if (!('serviceWorker' in navigator && 'PushManager' in window)) return 'unsupported';
  return Notification.permission === 'denied' ? 'denied' : undefined;
}

const manager = async () => (await navigator.serviceWorker.ready).pushManager;

function giveUp(because: Obstacle): Obstacle {
  discard('push');
  return because;
}

/** Doing it again changes nothing. It throws a `Failure` if the server refuses. */
export async function subscribe(): Promise<Obstacle | undefined> {
  if (Notification.permission !== 'granted') return giveUp('denied');
  const { key } = await session.act((api) => api.GET('/me/push'));
  if (!key) return giveUp('server');
  const pushes = await manager();
  const ask = () => pushes.subscribe({ userVisibleOnly: true, applicationServerKey: key });
  // A subscription under the key of the store that was here before stands in the way.
  const subscription = await ask().catch(async (error: unknown) => {
    if (!(error instanceof DOMException && error.name === 'InvalidStateError')) return undefined;
    await (await pushes.getSubscription())?.unsubscribe();
    return ask().catch(() => undefined);
  });
  if (!subscription) return 'service';
  const body = { ...subscription.toJSON(), language: settings.language } as unknown as Schemas['PushTarget'];
  await session.act((api) => api.PUT('/me/push', { body }));
  remember('push', { player: session.id });
}

export async function unsubscribe(): Promise<undefined> {
  await session.act((api) => api.DELETE('/me/push'));
  discard('push');
  await (await (await manager()).getSubscription())?.unsubscribe();
}
