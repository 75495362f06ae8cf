import { mine } from '../state/mine.svelte';
import { session } from '../state/session.svelte';
import { BASE } from './client';
import { Feed, type Source } from './feed';

/** A feed whose socket says who is calling, unless it is a spectator, and follows that player's matches too. */
export function openFeed(source: Omit<Source, 'connect'>): Feed {
  return new Feed({
    ...source,
    connect: () => new WebSocket(`${location.origin.replace(/^http/, 'ws')}${BASE}/socket`),
    greeting: () =>
      session.token
        ? [{ type: 'hello', token: session.token }, ...source.greeting(), ...mine.greeting()]
        : source.greeting(),
    receive(frame) {
      source.receive(frame);
      mine.receive(frame);
    },
  });
}
