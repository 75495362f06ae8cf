import { untrack } from 'svelte';
import { on } from 'svelte/events';
import { mine } from '../state/mine.svelte';
import { session } from '../state/session.svelte';

interface Followed {
  start(): void;
  stop(): void;
  isPolling: boolean;
}

/**
 * Keeps a feed open for as long as the component or effect that calls it. It starts afresh for a new player, when the
 * network is back and when a phone wakes.
 */
export function keepOpen(feed: Followed): void {
  const token = $derived(session.token);
  $effect(() => {
    void token;
    untrack(() => feed.start());
    return () => feed.stop();
  });
  $effect(() => on(window, 'online', () => feed.start()));
  $effect(() => on(document, 'visibilitychange', () => document.hidden || feed.start()));
}

/** The same for a page's own feed, which is then the page's only one. */
export function follow(feed: Followed): void {
  keepOpen(feed);
  $effect(() => {
    mine.carrier = feed;
    return () => {
      if (mine.carrier === feed) mine.carrier = undefined;
    };
  });
}
