// Letters, times and results, in words.
import type { ViewOf } from '../../api/types';
import { formatSeconds } from '../../match/clock';
import { t } from '../../state/messages.svelte';

export type View = ViewOf<'wordle'>;
export type Guess = View['guesses'][number];
export type Mark = Guess['marks'][number];
export type Board = NonNullable<View['ending']>['boards'][number];

const BY_WORTH: Mark[] = ['correct', 'present', 'absent'];

/** The letter that a key stands for: without its accent, but an ñ stays one. */
export function letterOf(key: string): string | undefined {
  const typed = key.toLowerCase().normalize('NFC');
  return typed === 'ñ' ? typed : /^([a-z])\p{M}*$/u.exec(typed.normalize('NFD'))?.[1];
}

/** The best mark that the letter has had. */
export function markOf(letter: string, guesses: Guess[]): Mark | undefined {
  const given = guesses.flatMap(({ word, marks }) => marks.filter((_, index) => word[index] === letter));
  return BY_WORTH.find((mark) => given.includes(mark));
}

/** The letters that earned a mark: `O elsewhere, R in place`. */
export function cluesOf({ word, marks }: Guess): string {
  const clue = (mark: Mark, index: number) =>
    mark === 'absent' ? [] : `${word[index]?.toUpperCase()} ${t(`wordle-mark-${mark}`)}`;
  return marks.flatMap(clue).join(', ') || t('wordle-no-clue');
}

/** With tenths, since close times decide rounds and records. */
export function exactTime(ms: number): string {
  return `${formatSeconds(Math.floor(ms / 1000))}.${Math.floor(ms / 100) % 10}`;
}

/** `3/6 · 0:42.5`, or `X/6`. */
export function scoreOf({ guesses, found_ms }: Board, attempts: number): string {
  return found_ms == null ? `X/${attempts}` : `${guesses.length}/${attempts} · ${exactTime(found_ms)}`;
}
