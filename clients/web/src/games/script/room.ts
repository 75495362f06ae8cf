// Shares the screen's height among a scene's parts, so that a usual scene needs no scrolling.
import type { Part, Scene } from './scene';

/** In rem. */
const [STATUS, TEXT, LABEL, GAP] = [1.6, 1.5, 1.2, 0.5];
/** A card's width, in rem, where a board has first call on the room. */
const BESIDE_BOARD = 3.25;
/** In cards' widths. */
const CHAIN_HEIGHT = 2.6;
export const SMALL = 0.62;

/** Only dominoes wind. Anything else in a chain just touches. */
export function isChain(part: Part): boolean {
  if (part.type !== 'row' || !part.chain) return false;
  return part.items.every(
    ({ disc, card, die, count, text }) => (disc ?? card ?? die ?? count ?? text) == null,
  );
}

/** CSS lengths: the width of a card in a row, and the most that a grid or a map may be tall. */
export function roomOf({ parts }: Scene): { size: string; boardHeight: string } {
  let [fixed, cards, boards] = [STATUS, 0, 0];
  for (const part of parts) {
    fixed += GAP + (part.type === 'text' ? TEXT : part.label ? LABEL : 0);
    if (part.type === 'grid' || part.type === 'map') boards++;
    if (part.type !== 'row' || !part.items.length) continue;
    const isTall = part.items.some(({ card, domino }) => (card ?? domino) != null);
    cards += isChain(part) ? CHAIN_HEIGHT : (isTall ? 1.4 : 0.8) * (part.small ? SMALL : 1);
    if (part.items.some(({ label }) => label)) fixed += LABEL;
  }
  const left = `(var(--screen-height) - var(--bar) - ${fixed}rem)`;
  if (!boards)
    return { size: `clamp(3.5rem, min(21cqw, ${left} / ${cards || 1}), 6.5rem)`, boardHeight: '0px' };
  return {
    size: `${BESIDE_BOARD}rem`,
    boardHeight: `max(19rem, (${left} - ${cards * BESIDE_BOARD}rem) / ${boards})`,
  };
}
