// A quick-match request or a rematch stands only while its player waits for it. This is what the tab knows of its wait.
import type { Match } from '../api/types';
import { unfinished } from '../pages/unfinished';
import { router } from '../state/router.svelte';
import { session } from '../state/session.svelte';
import { recall, remember } from '../state/stored';

/** With no socket, the server forgets an offer that is not made again within a minute. */
export const RENEWAL_MS = 20_000;

interface Wait {
  offer: string;
  /** The match on whose page the player waits. */
  page: string;
  /** The player's matches that were being played already. */
  playing: string[];
}

const playingNow = async () =>
  (await unfinished()).filter(({ status }) => status === 'playing').map(({ id }) => id);

/** The offer that this tab waits for on that page. It outlives a reload. */
export function awaitedOn(page: string): string | undefined {
  const wait = recall<Wait>('wait', 'tab');
  return wait.page === page ? wait.offer : undefined;
}

export function beginWait(page: string, offer: string): void {
  if (awaitedOn(page) === offer) return;
  remember('wait', { page, offer }, 'tab');
  playingNow().then(
    (playing) => awaitedOn(page) === offer && remember('wait', { page, offer, playing }, 'tab'),
    () => undefined,
  );
}

export function endWait(page: string): void {
  if (awaitedOn(page)) remember('wait', {}, 'tab');
}

/** Whether the player's own offer ended only for want of a connection, and not because another match began. */
export async function hasLapsed({ abandoned, creator_id }: Match): Promise<boolean> {
  if (creator_id !== session.id || (abandoned !== 'withdrawn' && abandoned !== 'expired')) return false;
  const { playing = [] } = recall<Wait>('wait', 'tab');
  return (await playingNow()).every((id) => playing.includes(id));
}

/** It outlasts a page that is closing. */
export function withdraw(id: string): Promise<Match> {
  const params = { path: { id } };
  return session.act((api) => api.POST('/matches/{id}/withdraw', { params, body: {}, keepalive: true }));
}

/** For a player who goes to another page. If the match has started that very moment, it takes them there. */
export async function walkAway(page: string): Promise<void> {
  const offer = awaitedOn(page);
  endWait(page);
  if (offer && (await withdraw(offer)).status === 'playing') router.go(`/m/${offer}`);
}
