import { session } from '../state/session.svelte';
import { settings } from '../state/settings.svelte';
import { recall } from '../state/stored';

/** Who has asked for notices in this browser. */
export const subscriber = (): string | undefined => recall<{ player: string }>('push').player;

/** A browser may change its subscription, and a player their language. Call it while the app starts. */
export function keepSubscription(): void {
  $effect(() => {
    void settings.language;
    if (!session.token || session.isBanned || subscriber() !== session.id) return;
    import('./subscription').then(({ subscribe }) => subscribe()).catch(() => undefined);
  });
}
