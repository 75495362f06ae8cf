// A script's texts, and its items, in the player's language.
import { cardName } from '../../state/messages.svelte';
import type { Scene as Viewing } from '../contract';
import { scripts, wordIn } from '../scripts.svelte';
import { isFrench, readSpanish } from './cards';
import type { Item, Text } from './scene';

export interface Wording {
  /** The word, or else the key itself. */
  word: (key: string) => string;
  say: (text: Text | null | undefined) => string;
  /** What lies there, without its caption. */
  thing: (item: Item) => string;
}

export function argumentsOf(text: Text | null | undefined): Record<string, unknown> {
  return Array.isArray(text) ? (text[1] as Record<string, unknown>) : {};
}

export function wordingOf({
  options,
  seats,
  t,
}: Pick<Viewing<'script'>, 'options' | 'seats' | 't'>): Wording {
  const words = scripts.files.get(options.hash ?? '')?.words;
  const word = (key: string) => wordIn(words, key) ?? key;

  function card(code: string): string {
    const { rank, suit } = readSpanish(code) ?? {};
    if (suit) return t('card-name', { rank: t(`script-rank-${rank}`), suit: t(`script-suit-${suit}`) });
    return isFrench(code) ? cardName(code) : word(code);
  }

  function say(text: Text | null | undefined): string {
    if (!Array.isArray(text)) return text == null ? '' : word(text);
    const given = argumentsOf(text);
    return word(String(text[0])).replace(/\{(\w+)\}/g, (placeholder, name: string) => {
      if (!Object.hasOwn(given, name)) return placeholder;
      const value = given[name];
      if (typeof value === 'string') return name === 'card' ? card(value) : word(value);
      return (name === 'seat' ? seats[Number(value)]?.name : undefined) ?? String(value);
    });
  }

  function thing({ disc, crown, card: code, die, domino, count, text }: Item): string {
    if (disc != null) return t(crown ? 'script-crowned' : 'script-disc', { name: seats[disc]?.name ?? '' });
    if (code === '?' || domino === '?') return t('script-back');
    if (code != null) return card(code);
    if (die != null) return die === '?' ? t('script-die-unknown') : t('script-die', { face: die });
    if (domino != null) return t('script-domino', { first: domino[0] ?? 0, second: domino[1] ?? 0 });
    if (count != null) return t('script-heap', { count });
    return say(text) || t('script-empty');
  }

  return { word, say, thing };
}
