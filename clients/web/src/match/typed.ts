import { readCell } from '../pieces/cell';

/** A scripted game's has no type. */
type Action = { type: string } | { move: string };

/** What tells an action from others of its type; the type itself if nothing does. */
export function wordsOf(action: Action): string[] {
  const { type, ...details } = { type: '', ...action };
  const values = Object.values(details).filter((value) => ['string', 'number'].includes(typeof value));
  return values.length ? values.map(String) : [type];
}

/** The one choice that the text names, with its type or without: `mark b2`, `2B`, `8s hearts`, `draw`. */
export function findChoice<Choice extends Action>(typed: string, choices: Choice[]): Choice | undefined {
  const squeeze = (text: string) => text.toLowerCase().replace(/\s/g, '');
  const readings = [squeeze(typed), readCell(typed)];
  const named = choices.filter((choice) => {
    const [words, type] = [wordsOf(choice).join(''), 'type' in choice ? choice.type : ''];
    return [words, type + words, type].some((text) => readings.includes(squeeze(text)));
  });
  return named.length === 1 ? named[0] : undefined;
}
