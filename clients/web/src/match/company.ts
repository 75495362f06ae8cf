// Who came and who went, told by comparing two looks at a table.
import type { Match } from '../api/types';

export interface Change {
  what: 'joined' | 'left' | 'dropped' | 'returned';
  name: string;
}

type Table = Pick<Match, 'seats'>;

/** The people who have a seat and a device of their own, by id. */
function people({ seats }: Table): Map<string, string> {
  const present = seats.filter(({ local, left }) => !local && !left);
  return new Map(present.flatMap(({ player_id, name }) => (player_id ? [[player_id, name ?? '']] : [])));
}

export function seatChanges(before: Table, now: Table, self: string | undefined): Change[] {
  const [were, are] = [people(before), people(now)];
  const only = (what: Change['what'], one: typeof are, other: typeof are) =>
    [...one].filter(([id]) => id !== self && !other.has(id)).map(([, name]) => ({ what, name }));
  return [...only('left', were, are), ...only('joined', are, were)];
}

/** Remembers who has been connected, so that only someone who was here can drop, and only they can return. */
export class Attendance {
  readonly #isConnected = new Map<string, boolean>();

  /** Notes arrivals alone, which need no wait to be believed. */
  greet(connected: string[]): void {
    for (const id of connected) if (!this.#isConnected.has(id)) this.#isConnected.set(id, true);
  }

  changes(table: Table, connected: string[], self: string | undefined): Change[] {
    return [...people(table)].flatMap(([id, name]): Change[] => {
      const [was, is] = [this.#isConnected.get(id), connected.includes(id)];
      if (id === self || was === undefined || was === is) return [];
      this.#isConnected.set(id, is);
      return [{ what: is ? 'returned' : 'dropped', name }];
    });
  }
}
