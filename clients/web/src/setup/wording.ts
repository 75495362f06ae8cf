import type { GameInfo, Match } from '../api/types';
import { scripts, wordIn } from '../games/scripts.svelte';
import { firstOf, t } from '../state/messages.svelte';
import { DAY_SECONDS } from './plan';

const wordOf = (hash: string, key: string) => wordIn(scripts.files.get(hash)?.words, key) ?? key;

export function optionLabel({ game, hash }: GameInfo, name: string): string {
  return hash ? wordOf(hash, name) : (firstOf([`${game}-option-${name}`]) ?? name);
}

export function valueLabel({ game, hash }: GameInfo, name: string, value: unknown): string {
  if (hash) return wordOf(hash, String(value));
  const id = String(value).replace(/[^a-z0-9]/gi, '_');
  return firstOf([`${game}-option-${name}-${id}`, `${name}-${id}`]) ?? String(value);
}

export function clockLabel(seconds: number): string {
  if (seconds === 0) return t('clock-none');
  if (seconds % DAY_SECONDS === 0) return t('time-days', { count: seconds / DAY_SECONDS });
  return seconds > 60 && seconds % 60 === 0
    ? t('clock-minutes', { minutes: seconds / 60 })
    : t('clock-seconds', { seconds });
}

/** `Best of 3 · 30 s · Practice`. */
export function termsOf(
  match: Pick<Match, 'best_of' | 'turn_seconds' | 'practice' | 'forfeit_on_timeout' | 'daily'>,
): string {
  const terms = [
    match.daily ? t('daily-title') : t('best-of', { count: match.best_of }),
    clockLabel(match.turn_seconds),
  ];
  const extras = [match.forfeit_on_timeout && t('new-forfeit'), match.practice && t('new-practice')];
  return [...terms, ...extras].filter(Boolean).join(' · ');
}
