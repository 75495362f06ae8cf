import { router } from '../state/router.svelte';
import { session } from '../state/session.svelte';

/** A tournament's code looks like a match's. Opens the one that has this code, and says whether there is one. */
export async function openTournament(id: string, how: 'go' | 'replace' = 'go'): Promise<boolean> {
  const from = location.pathname;
  const found = await session
    .ask((api) => api.GET('/tournaments/{id}', { params: { path: { id } } }))
    .catch(() => undefined);
  if (found && location.pathname === from) router[how](`/t/${id}`);
  return found !== undefined;
}
