import { t } from '../state/messages.svelte';

const MINUTE_MS = 60_000;

/** `3 days`, `5 h` or `20 min`. */
export function spanText(ms: number): string {
  const minutes = Math.ceil(ms / MINUTE_MS);
  const hours = Math.round(minutes / 60);
  if (minutes < 60) return t('time-minutes', { count: minutes });
  return hours <= 48 ? t('time-hours', { count: hours }) : t('time-days', { count: Math.round(hours / 24) });
}
