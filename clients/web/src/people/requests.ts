import type { Schemas } from '../api/types';
import { session } from '../state/session.svelte';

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
