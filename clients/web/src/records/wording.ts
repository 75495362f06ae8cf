// How any game's records read, from its messages. What has no message reads as its id.
import type { Schemas } from '../api/types';
import { firstOf } from '../state/messages.svelte';
import { settings } from '../state/settings.svelte';

const spaced = (id: string) => id.replaceAll('_', ' ');

/** A figure's, a breakdown's or a table's name. */
export function recordName(game: string, id: string): string {
  return firstOf([`${game}-record-${id}`, `record-${id}`]) ?? spaced(id);
}

export function partName(game: string, id: string): string {
  return firstOf([`${game}-part-${id}`, `part-${id}`]) ?? spaced(id);
}

export function amount(value: number | null | undefined, unit: Schemas['RecordUnit']): string {
  if (value == null) return '–';
  const format = (number: number, options: Intl.NumberFormatOptions) =>
    new Intl.NumberFormat(settings.language, options).format(number);
  if (unit === 'percent') return format(value / 100, { style: 'percent', maximumFractionDigits: 1 });
  if (unit !== 'milliseconds') return format(value, { useGrouping: 'min2' });
  return `${format(value / 1000, { minimumFractionDigits: 2, maximumFractionDigits: 2 })}\u00a0s`;
}

/** With the time of day for today, and with the year for another year. */
export function dateOf(ms: number): string {
  const [date, now] = [new Date(ms), new Date()];
  const year = date.getFullYear() === now.getFullYear() ? undefined : 'numeric';
  return date.toDateString() === now.toDateString()
    ? date.toLocaleTimeString(settings.language, { timeStyle: 'short' })
    : date.toLocaleDateString(settings.language, { day: 'numeric', month: 'short', year });
}
