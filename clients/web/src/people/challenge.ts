import type { Match, Schemas } from '../api/types';

/** If the match awaits this player's answer: the name of whoever challenges, which is empty for a host with no seat. */
export function challengeIn(
  match: Match | Schemas['ListedMatch'],
  playerId: string | undefined,
): string | undefined {
  const { seats, status, origin } = match;
  const isKept = seats.some((it) => it.kind === 'open' && !it.declined && it.reserved_for === playerId);
  if (!playerId || status !== 'waiting' || origin || !isKept) return undefined;
  const isCreator = (id?: string) => ('creator_id' in match ? id === match.creator_id : Boolean(id));
  return seats.find(({ player_id, local }) => isCreator(player_id ?? undefined) && !local)?.name ?? '';
}
