import type { Match, NewMatch } from '../src/api/types';
import type { Server } from './server';
import type { Visitor } from './visitor';

export const DUEL: NewMatch = { setup: { game: 'tictactoe' }, seats: [{ kind: 'me' }, { kind: 'open' }] };

/** Seats new guests at one table, the first as its creator, and opens it for each. Gives the match's path. */
export async function seatAll(server: Server, guests: [Visitor, string][], terms: Partial<NewMatch> = {}) {
  let path = '';
  for (const [visitor, name] of guests) {
    const token = await visitor.signUp(name);
    if (path) await server.call(`${path}/join`, token, {});
    else path = `/matches/${(await server.call<Match>('/matches', token, { ...DUEL, ...terms })).id}`;
  }
  for (const [visitor] of guests) {
    await visitor.go(path.replace('/matches', '/m'));
    await visitor.page.locator('.match').waitFor();
  }
  return path;
}

export const blockSockets = ({ page }: Visitor) =>
  page.routeWebSocket('**/socket', (socket) => socket.close());

/** Call it before the page opens. Polling shows a match before the server knows that its player is there. */
export const untilSocketWatches = ({ page }: Visitor) =>
  new Promise<void>((resolve) =>
    page.on('websocket', (socket) =>
      socket.on('framereceived', ({ payload }) => payload.includes('"type":"match"') && resolve()),
    ),
  );

/** Goes to the main menu with no page load. */
export const goHome = ({ page }: Visitor) => page.getByRole('link', { name: 'Tapete' }).click();
