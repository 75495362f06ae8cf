import { hasStatus, insist } from '../api/failure';
import type { Feed } from '../api/feed';
import { openFeed } from '../api/socket';
import type { Level } from '../api/types';
import { notify } from '../state/notices.svelte';
import { session } from '../state/session.svelte';
import { Single } from '../state/single.svelte';
import { isOver, rosterOf, type Roster } from './reading';
import type { Tournament } from './types';
import { refusalText } from './wording';

type Command = 'join' | 'leave' | 'start' | 'pause' | 'resume' | 'finish';

/** Each of these changes nothing the second time, so it is sent until it is answered. */
export function command(id: string, name: Command, body = {}): Promise<Tournament> {
  const params = { path: { id } };
  return insist(() => session.act((api) => api.POST(`/tournaments/{id}/${name}`, { params, body })));
}

/** One tournament, kept up to date, and all that can be asked of it. The player is told of a refusal. */
export class LiveTournament {
  view = $state.raw<Tournament>();
  /** When the next round begins, by `performance.now()`. */
  dueAt = $state<number>();
  /** Why it could not be fetched, until it can be again. */
  failure = $state.raw<unknown>();
  #isSilent = $state(false);

  readonly isMissing = $derived(hasStatus(this.failure, 404));
  readonly isOffline = $derived(this.failure !== undefined || this.#isSilent);
  readonly roster: Roster = $derived(rosterOf(this.view?.standings ?? []));
  readonly own = $derived(this.roster.get(this.view?.you ?? -1));
  readonly isHost = $derived(this.view !== undefined && this.view.host_id === session.id);

  readonly #asking = new Single();
  #arrivals = 0;
  readonly #feed: Feed = openFeed({
    subject: 'tournament',
    greeting: () => [{ type: 'watch_tournament', tournament: this.id }],
    receive: (frame) => frame.type === 'tournament' && this.#show(frame.tournament),
    poll: () => this.#poll(),
    isUrgent: () => !document.hidden && this.view !== undefined && !isOver(this.view),
    onsilence: (isSilent) => (this.#isSilent = isSilent),
  });

  constructor(readonly id: string) {}

  get isPolling(): boolean {
    return this.#feed.isPolling;
  }

  get isBusy(): boolean {
    return this.#asking.isBusy;
  }

  start(): void {
    this.#feed.start();
  }

  stop(): void {
    this.#feed.stop();
  }

  command(name: Command, body?: { rounds: number }): Promise<void> {
    return this.#ask(() => command(this.id, name, body));
  }

  addBot(level: Level): Promise<void> {
    const [params, body] = [{ path: { id: this.id } }, { level }];
    return this.#ask(() => session.act((api) => api.POST('/tournaments/{id}/bots', { params, body })));
  }

  remove(entrant: number): Promise<void> {
    const params = { path: { id: this.id, entrant } };
    return this.#ask(() =>
      session.act((api) => api.DELETE('/tournaments/{id}/entrants/{entrant}', { params })),
    );
  }

  #ask(work: () => Promise<Tournament>): Promise<void> {
    return this.#asking.run(() =>
      work().then(
        (view) => this.#show(view),
        (error: unknown) => notify(refusalText(error), 'bad'),
      ),
    );
  }

  async #poll(): Promise<boolean> {
    const [params, arrivals] = [{ path: { id: this.id } }, this.#arrivals];
    try {
      const view = await session.ask((api) => api.GET('/tournaments/{id}', { params }));
      // Whatever came meanwhile may be for a player who has just been made.
      if (arrivals === this.#arrivals || view.version > (this.view?.version ?? 0)) this.#show(view);
      return true;
    } catch (error) {
      if (arrivals === this.#arrivals && this.isPolling) this.failure = error;
      if (this.isMissing) this.stop();
      return false;
    }
  }

  #show(view: Tournament): void {
    this.failure = undefined;
    if (view.version < (this.view?.version ?? 0)) return;
    this.#arrivals++;
    this.view = view;
    this.dueAt = view.next_round_in_ms === null ? undefined : performance.now() + view.next_round_in_ms;
  }
}
