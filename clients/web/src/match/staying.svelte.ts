// What follows from being on a match's page, and from going off it.
import { untrack } from 'svelte';
import { on } from 'svelte/events';
import type { Match } from '../api/types';
import { askFor } from '../setup/quick';
import { mine } from '../state/mine.svelte';
import { attempt } from '../state/notices.svelte';
import { router } from '../state/router.svelte';
import { session } from '../state/session.svelte';
import { recall, remember } from '../state/stored';
import type { LiveMatch } from './live.svelte';
import { isAlone, isHosted } from './seats';
import { awaitedOn, beginWait, endWait, hasLapsed, RENEWAL_MS, walkAway, withdraw } from './waits';

/** The pause of a page that is reloading may reach the server after the new page does. */
const RELOAD_MS = 5000;

const ignore = () => undefined;

const isRequest = (match: Match | undefined) =>
  match?.origin?.kind === 'quick' && match.creator_id === session.id;

/** With no other person playing, a match is paused when its player goes off. Call it while a component starts. */
export function pauseOnGoingOff(live: LiveMatch): void {
  const { id } = live;
  const shouldPause = () => Boolean(live.match?.can_pause && isAlone(live.match, session.id));
  const pause = () =>
    session.act((api) =>
      api.POST('/matches/{id}/pause', { params: { path: { id } }, body: {}, keepalive: true }),
    );

  $effect(() => () => {
    if (!shouldPause()) return;
    mine.pausing = id;
    void pause()
      .then((match) => mine.note(match), ignore)
      .finally(() => (mine.pausing = undefined));
  });

  // The server sees a socket close. With none, the page must say so, before it can know whether it is only reloading.
  $effect(() =>
    on(window, 'pagehide', () => {
      if (!shouldPause()) return;
      remember('running', { id }, 'tab');
      if (live.lacksSocket) pause().catch(ignore);
    }),
  );

  // A reload ends the pause that it has caused, by having no socket or by being slow.
  const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  const wasRunning = recall<{ id: string }>('running', 'tab').id === id && navigation?.type === 'reload';
  let resumesUntil = wasRunning ? undefined : 0;
  remember('running', {}, 'tab');
  $effect(() => {
    if (!live.match) return;
    resumesUntil ??= Date.now() + RELOAD_MS;
    if (!live.match.can_resume || live.hasAskedToPause || Date.now() > resumesUntil) return;
    resumesUntil = 0;
    untrack(() => void attempt(live.command('resume')));
  });
}

/** Keeps the player's offer standing while they are on its page, and no longer. Call it while a component starts. */
export function keepOffers(live: LiveMatch): void {
  const { id } = live;
  const status = $derived(isRequest(live.match) ? live.match?.status : undefined);

  async function askAgain({ setup }: Match): Promise<void> {
    const next = await askFor(setup);
    if (next.id === id) return;
    const { status } = await session.ask((api) => api.GET('/matches/{id}', { params: { path: { id } } }));
    if (next.status === 'waiting' && (status === 'playing' || !live.isOpen)) await withdraw(next.id);
    else router.replace(`/m/${next.id}`);
  }

  async function settle(match: Match): Promise<void> {
    const isUnmeant = !live.sawItHappen && (await hasLapsed(match));
    if (awaitedOn(id) !== id) return;
    endWait(id);
    if (isUnmeant) await askAgain(match);
  }

  $effect(() => {
    if (status === 'waiting') return untrack(() => beginWait(id, id));
    if (!status || awaitedOn(id) !== id) return;
    if (status !== 'abandoned') return endWait(id);
    untrack(() => live.match && void attempt(settle(live.match)));
  });

  $effect(() => {
    const timer = setInterval(() => {
      if (!live.isPolling || !live.match || !awaitedOn(id)) return;
      if (status === 'waiting') askAgain(live.match).catch(ignore);
      else if (live.rematch.isAwaited) live.rematch.renew().catch(ignore);
    }, RENEWAL_MS);
    return () => {
      clearInterval(timer);
      walkAway(id).catch(ignore);
    };
  });

  // The wait is remembered, so a page that was only reloading asks again.
  $effect(() =>
    on(window, 'pagehide', () => {
      const offer = awaitedOn(id);
      if (offer && live.lacksSocket) withdraw(offer).catch(ignore);
    }),
  );

  // Its people decide on a rematch at the old table.
  $effect(() => {
    const { match } = live;
    if (match?.status !== 'waiting' || match.origin?.kind !== 'rematch' || isHosted(match)) return;
    const isKept = match.seats.some(({ reserved_for }) => reserved_for && reserved_for === session.id);
    if (match.you !== null || isKept) router.replace(`/m/${match.origin.of}`);
  });
}
