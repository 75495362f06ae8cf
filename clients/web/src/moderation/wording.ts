import type { Player, Schemas } from '../api/types';
import { t } from '../state/messages.svelte';
import { settings } from '../state/settings.svelte';

export function timeOf(ms: number): string {
  return new Date(ms).toLocaleString(settings.language, { dateStyle: 'medium', timeStyle: 'short' });
}

/** Nobody is the operator. */
export function authorOf(player: Player | null | undefined): string {
  return player?.name ?? t('moderation-operator');
}

export function actText({ act, player, match, invitation }: Schemas['LoggedAct']): string {
  return t(`moderation-did-${act}`, { name: player?.name ?? '', match: match ?? '', code: invitation ?? '' });
}
