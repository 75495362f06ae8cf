// Which option a typed text or a key names.

export const LETTERS = ['A', 'B', 'C', 'D', 'E', 'F'];

const tidy = (text: string) => text.normalize('NFC').trim().replace(/\s+/g, ' ');
const lower = (text: string) => tidy(text).toLowerCase();
const bare = (text: string) => lower(text).normalize('NFD').replace(/\p{M}/gu, '');

/**
 * An option's own text comes first, then its letter (`b`, or `b)` where an option reads "B"), then its place. Where
 * an option has a figure in it, a number is never a place. A text that fits two options names neither.
 */
export function optionNamed(typed: string, options: string[]): number | undefined {
  for (const fold of [tidy, lower, bare]) {
    const fitting = options.flatMap((text, option) => (fold(text) === fold(typed) ? [option] : []));
    if (fitting.length) return fitting.length === 1 ? fitting[0] : undefined;
  }
  const label = tidy(typed).toUpperCase();
  const isPlace = /^\d$/.test(label) && !options.some((text) => /\p{N}/u.test(text));
  const option = isPlace ? Number(label) - 1 : LETTERS.indexOf(label.replace(/[.)]$/, ''));
  return option >= 0 && option < options.length ? option : undefined;
}

/** A key answers at once, so a digit that may be the start of a longer option names none. */
export function optionKeyed(key: string, options: string[]): number | undefined {
  const beginsAnother = /^\d$/.test(key) && options.map(tidy).some((it) => it !== key && it.startsWith(key));
  return key.length === 1 && !beginsAnother ? optionNamed(key, options) : undefined;
}
