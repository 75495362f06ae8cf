import { router } from '../state/router.svelte';
import { recall, remember } from '../state/stored';

const visited = new Set<string>();

/** Takes the player to their match in a tournament. It does so once, so that they can still go and see the standings. */
export function usher(id: string): void {
  const [section, subject, detail] = router.parts;
  // The host may have the room's screen in another tab.
  if (visited.has(id) || detail === 'projector') return;
  visited.add(id);
  // It may be over by the time that its page has loaded.
  noteTrip(id);
  if (section !== 'm' || subject !== id) router.go(`/m/${id}`);
}

/** The match from which this tab is to be taken back to the standings, even after a reload. */
export function trip(): string | undefined {
  return recall<{ id: string }>('trip', 'tab').id;
}

export function noteTrip(id: string | undefined): void {
  remember('trip', { id }, 'tab');
}
