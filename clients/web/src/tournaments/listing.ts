import { session } from '../state/session.svelte';

async function unfinishedAt(path: '/tournaments' | '/me/tournaments') {
  const lists = (['playing', 'waiting'] as const).map((status) =>
    session.ask((api) => api.GET(path, { params: { query: { status, limit: 10 } } })),
  );
  return (await Promise.all(lists)).flatMap(({ items }) => items);
}

/** The unfinished tournaments: the player's own, and the other public ones. */
export async function listTournaments() {
  const [own, all] = await Promise.all([
    session.token ? unfinishedAt('/me/tournaments') : [],
    unfinishedAt('/tournaments'),
  ]);
  return { own, others: all.filter(({ id }) => !own.some((it) => it.id === id)) };
}
