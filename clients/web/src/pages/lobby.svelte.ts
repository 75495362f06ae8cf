import type { Feed } from '../api/feed';
import { follow } from '../api/following.svelte';
import { openFeed } from '../api/socket';
import type { Schemas } from '../api/types';
import { session } from '../state/session.svelte';

/** The public tables and the number online, kept up to date. Make it while a component starts. */
export class LiveLobby {
  value = $state.raw<Schemas['Lobby']>();
  error = $state.raw<unknown>();

  readonly #feed: Feed = openFeed({
    subject: 'lobby',
    greeting: () => [{ type: 'watch_lobby' }],
    receive: (frame) => frame.type === 'lobby' && this.#show(frame),
    poll: () =>
      session
        .ask((api) => api.GET('/lobby'))
        .then((lobby) => void (this.#feed.isPolling && this.#show(lobby)))
        .catch((error: unknown) => void (this.#feed.isPolling && (this.error = error))),
  });

  constructor() {
    follow(this.#feed);
  }

  #show(lobby: Schemas['Lobby']): void {
    [this.value, this.error] = [lobby, undefined];
  }
}
