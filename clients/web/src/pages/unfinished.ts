import { hasScreen } from '../games/registry';
import { session } from '../state/session.svelte';

/** The player's matches that are being played, those that await the player first, and then those that wait to start. */
export async function unfinished() {
  const lists = (['playing', 'waiting'] as const).map((status) =>
    session.ask((api) => api.GET('/me/matches', { params: { query: { status, limit: 20 } } })),
  );
  return (await Promise.all(lists))
    .flatMap(({ items }) => items)
    .filter(({ setup }) => hasScreen(setup.game));
}
