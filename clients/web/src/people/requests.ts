import { hasStatus } from '../api/failure';
import type { Schemas } from '../api/types';
import { session } from '../state/session.svelte';

/** Null if there is no such player. */
export function findPlayer(id: string): Promise<Schemas['Player'] | null> {
  return session
    .ask((api) => api.GET('/players/{id}/records', { params: { path: { id } } }))
    .then(({ player }) => player)
    .catch((error: unknown) => (hasStatus(error, 404) ? null : Promise.reject(error as Error)));
}

/** Gives all who are now muted. */
export async function setMuted(id: string, isMuted: boolean): Promise<Schemas['Player'][]> {
  const request = { params: { path: { id } } };
  const { items } = await session.act((api) =>
    isMuted ? api.PUT('/me/mutes/{id}', request) : api.DELETE('/me/mutes/{id}', request),
  );
  return items;
}

export async function listMuted(): Promise<Schemas['Player'][]> {
  return session.token ? (await session.ask((api) => api.GET('/me/mutes'))).items : [];
}

export function decline(id: string): Promise<Schemas['Match']> {
  return session.act((api) => api.POST('/matches/{id}/withdraw', { params: { path: { id } }, body: {} }));
}
