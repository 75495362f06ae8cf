// Looks at a page after each of its changes, and knows what each game hides from whom.
import type { Page } from 'playwright-core';
import type { GameKey, Schemas, ViewOf } from '../src/api/types';

/** All that the page held at one moment. */
export interface Sight {
  at: number;
  version: number;
  /** Which of the test's liftings of the curtain came last, since the page loaded. */
  lift?: number;
  /** Text, labels, the title and what is typed, in lower case. */
  text: string;
  echoes: string[];
  /** The bows of ships afloat. */
  ships: string[];
  /** A board's cells, as `#` where they are hidden. */
  cells: string;
}

export async function watchPage(page: Page): Promise<Sight[]> {
  const sights: Sight[] = [];
  await page.exposeFunction('report', (sight: Sight) => void sights.push(sight));
  await page.addInitScript(() => {
    const test = window as unknown as { lift?: number; report(sight: Sight): void };
    const all = (selector: string) => [...document.querySelectorAll<HTMLInputElement>(selector)];
    let last = '';
    new MutationObserver(() => {
      const words = [
        document.title,
        ...all('body *').flatMap((it) => [
          it.ariaLabel,
          it.value,
          ...[...it.childNodes].map((node) => (node instanceof Text ? node.data : '')),
        ]),
      ];
      const place = (ship: Element, name: string) => Number(ship.parentElement?.style.getPropertyValue(name));
      const sight = {
        version: Number(all('.match')[0]?.dataset.version ?? 0),
        lift: test.lift,
        text: words.filter(Boolean).join(' ').toLowerCase(),
        echoes: all('.echo').map((it) => it.textContent.slice(2)),
        ships: all('.ship:not(.wreck)').map(
          (it) => String.fromCharCode(97 + place(it, '--row')) + (place(it, '--column') + 1),
        ),
        cells: all('[data-cell]')
          .map((it) => (/hidden|flag/.test(it.ariaLabel ?? '') ? '#' : '.'))
          .join(''),
      };
      if (last !== (last = JSON.stringify(sight))) test.report({ ...sight, at: Date.now() });
    }).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
  });
  return sights;
}

/** Something in sight, and the seats that may see it in their turn. */
export interface Secret {
  what: string;
  owners: number[];
}

/** `now` is the view at the page's version, with its secrets; `past` has every view that the server had by then. */
type Finder<Key extends GameKey> = (sight: Sight, now: ViewOf<Key>, past: ViewOf<Key>[]) => Secret[];

const RANKS = 'ace two three four five six seven eight nine ten jack queen king'.split(' ');
const SUITS = { C: 'clubs', D: 'diamonds', H: 'hearts', S: 'spades' };

function cardName(card: string): string {
  const rank = 'A 2 3 4 5 6 7 8 9 10 J Q K'.split(' ').indexOf(card.slice(0, -1));
  return `${RANKS[rank]} of ${SUITS[card.slice(-1) as keyof typeof SUITS]}`;
}

function spanishName(card: string): string {
  const [rank, suit] = card.split('-');
  return `${[...RANKS.slice(0, 9), 'jack', 'knight', 'king'][Number(rank) - 1]} of ${suit}`;
}

const seatsWhere = <T>(items: T[] = [], holds: (item: T) => boolean) =>
  items.flatMap((item, seat) => (holds(item) ? seat : []));

const FINDERS: { [Key in GameKey]?: Finder<Key> } = {
  crazy_eights({ text }, { secrets }, past) {
    const shown = past.flatMap(({ top, discards, ending }) => [
      top,
      ...discards,
      ...(ending?.hands.flat() ?? []),
    ]);
    return [...(secrets?.hands.flat() ?? []), ...(secrets?.stock ?? [])]
      .filter((card) => !shown.includes(card) && text.includes(cardName(card)))
      .map((card) => ({ what: card, owners: seatsWhere(secrets?.hands, (hand) => hand.includes(card)) }));
  },

  // Brisca stands for them all. A card is secret while no spectator has seen it.
  script({ text }, { secrets }, past) {
    const shown = JSON.stringify(past.map(({ data }) => data.shared));
    const hands = secrets?.own as string[][];
    return [...hands.flat(), ...(secrets?.hidden as string[])]
      .filter((card) => !shown.includes(`"${card}"`))
      .filter((card) => text.includes(spanishName(card)) || new RegExp(`\\b${card}`).test(text))
      .map((card) => ({ what: card, owners: seatsWhere(hands, (hand) => hand.includes(card)) }));
  },

  wordle({ text }, _, past) {
    const wordsOf = ({ guesses }: Schemas['WordleBoard']) => guesses.map(({ word }) => word);
    const shown = past.flatMap(({ ending }) => ending?.boards.flatMap(wordsOf) ?? []);
    const guessed = past.flatMap(({ secrets }) => secrets?.boards.flatMap(wordsOf) ?? []);
    const ownersOf = (word: string) =>
      past.flatMap(({ secrets }) => seatsWhere(secrets?.boards, (board) => wordsOf(board).includes(word)));
    return [...new Set(guessed)]
      .filter((word) => !shown.includes(word) && new RegExp(`(?<!\\p{L})${word}(?!\\p{L})`, 'u').test(text))
      .map((word) => ({ what: word, owners: ownersOf(word) }));
  },

  battleship({ ships }, { secrets }, past) {
    const holdsAll = (fleet: Schemas['BattleshipShip'][]) =>
      ships.every((it) => fleet.some(({ bow }) => bow === it));
    if (!ships.length || past.some(({ ending }) => ending && holdsAll(ending.fleets.flat()))) return [];
    // A fleet that is being arranged is its arranger's.
    const owners = seatsWhere(secrets?.fleets, holdsAll);
    return [
      {
        what: ships.join(),
        owners: owners.length ? owners : seatsWhere(secrets?.fleets, (it) => !it.length),
      },
    ];
  },

  minesweeper({ cells }, { secrets }, past) {
    const isShown = (board: string[]) => board.join('').replace(/[^#F]/g, '.').replaceAll('F', '#') === cells;
    const isSecret = past.some((view) => !view.ending && view.secrets?.boards.some(isShown));
    return isSecret ? [{ what: cells, owners: seatsWhere(secrets?.boards, isShown) }] : [];
  },

  trivia({ text }, now, past) {
    const closed = past.flatMap(({ reveal, question }) => (reveal ? question.text : []));
    const open = [...new Set(past.map(({ question }) => question.text))].filter((it) => !closed.includes(it));
    const owners = text.includes('your answer') ? [] : seatsWhere(now.scores, () => true);
    return open.filter((it) => text.includes(it.toLowerCase())).map((what) => ({ what, owners }));
  },
};

export const GAMES_WITH_SECRETS = Object.keys(FINDERS) as GameKey[];

export function secretsIn(game: GameKey, sight: Sight, steps: Schemas['ReplayStep'][]): Secret[] {
  const now = steps.findLast(({ version }) => version <= sight.version);
  const past = steps.filter(({ at }) => at <= sight.at).map(({ table }) => table.view);
  return now ? (FINDERS[game] as Finder<GameKey>)(sight, now.table.view, past) : [];
}
