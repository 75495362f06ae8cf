import { session } from '../state/session.svelte';

/** What a field for an entrant's name starts with. A newcomer's made-up name would tell the room nothing. */
export function knownName(): string {
  return session.token ? session.name : '';
}

/** An empty field keeps the name that the player has. */
export async function takeName(typed: string): Promise<void> {
  if (typed.trim() && typed.trim() !== session.name) await session.rename(typed);
}
