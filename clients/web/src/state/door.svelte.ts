import { request } from '../api/client';
import type { Schemas } from '../api/types';

/** A closed server shows nothing to whoever has no token. */
export const door = $state({ isClosed: false });

export async function readServer(): Promise<Schemas['ServerInfo']> {
  const server = await request((api) => api.GET('/server'));
  door.isClosed = server.access === 'invitation';
  return server;
}
