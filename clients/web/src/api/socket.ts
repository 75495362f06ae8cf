import { on } from 'svelte/events';
import { mine } from '../state/mine.svelte';
import { session } from '../state/session.svelte';
import { BASE } from './client';
import { Feed, type Source } from './feed';

/** The server sends notices to a player only while none of their pages is in sight. */
const OUT_OF_SIGHT = { type: 'visibility', hidden: true };

/** A page that comes back into sight opens a new one. */
function connect(): WebSocket {
  const socket = new WebSocket(`${location.origin.replace(/^http/, 'ws')}${BASE}/socket`);
  const stop = on(document, 'visibilitychange', () => {
    if (document.hidden && socket.readyState === socket.OPEN) socket.send(JSON.stringify(OUT_OF_SIGHT));
  });
  socket.addEventListener('close', stop);
  return socket;
}

/** A feed whose socket says who is calling, unless it is a spectator, and follows that player's matches too. */
export function openFeed(source: Omit<Source, 'connect'>): Feed {
  return new Feed({
    ...source,
    connect,
    greeting: () =>
      session.token
        ? [
            { type: 'hello', token: session.token },
            ...(document.hidden ? [OUT_OF_SIGHT] : []),
            ...source.greeting(),
            ...mine.greeting(),
          ]
        : source.greeting(),
    receive(frame) {
      source.receive(frame);
      mine.receive(frame);
    },
  });
}
