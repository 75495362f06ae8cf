// A daily puzzle's result, in words.
import type { Schemas } from '../api/types';
import { squaresOf } from '../games/wordle/squares';
import { t } from '../state/messages.svelte';
import { settings } from '../state/settings.svelte';
import type { Puzzle } from './puzzles';

type Result = Schemas['DailyResult'];

export function dayBefore(date: string): string {
  return new Date(Date.parse(date) - 86_400_000).toISOString().slice(0, 10);
}

/** `3/6 · 0:42`, or `8/10 · 950 points`. */
export function resultText({ solved, count, out_of, points, time_ms, late }: Result): string {
  const [seconds, hasPoints] = [Math.floor(time_ms / 1000), points != null];
  const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
  const outcome = t(solved ? 'daily-solved' : 'daily-unsolved');
  return [
    out_of && (solved || hasPoints) ? `${count}/${out_of}` : outcome,
    points != null ? t('daily-points', { points }) : solved && time,
    late && t('daily-late'),
  ]
    .filter(Boolean)
    .join(' · ');
}

/** It spoils nothing. */
export function shareText({ key, streak }: Puzzle, result: Result, date: string): string {
  return [
    t('daily-share-title', { name: t(`daily-name-${key}`), date }),
    resultText(result) + (streak > 1 ? ` · ${t('daily-streak', { count: streak })}` : ''),
    ...squaresOf(result.marks ?? [], settings.colourBlind),
    `${location.origin}/daily/${key}`,
  ].join('\n');
}
