import { expect, test } from 'vitest';
import type { ActionOf, GameKey, Match, OptionsOf, Setup } from '../../src/api/types';
import { QUICK, useTapete, type Visitor } from '../harness';
import { playCard } from './crazy_eights';

interface Typist<Key extends GameKey> {
  /** Those of a short match. */
  options?: Partial<OptionsOf<Key>>;
  /** One, unless another number ends it sooner. */
  bots?: number;
  move: (ana: Visitor, hint: ActionOf<Key>, match: Match) => Promise<unknown>;
}

/** The type asks for every game that the API has. */
const TYPISTS: { [Key in GameKey]: Typist<Key> } = {
  battleship: {
    options: { size: 8 },
    move: (ana, hint) =>
      hint.type === 'place'
        ? ana.press(ana.button('Ready'))
        : ana.keyCell(hint.cell, 'Enter', ana.page.getByRole('grid', { name: 'Radar' })),
  },
  blackjack: {
    options: { hands: 2 },
    move: (ana, { type }) => ana.press(ana.button(new RegExp(`^${type}$`, 'i'))),
  },
  connect_four: { move: ({ page }, { column }) => page.keyboard.press(String(column)) },
  crazy_eights: { bots: 4, move: (ana, _, match) => playCard(ana, match, (button) => ana.press(button)) },
  minesweeper: {
    options: { board: 'custom', rows: 6, columns: 6, mines: 4 },
    bots: 0,
    move: (ana, { type, cell }) => ana.keyCell(cell, type === 'flag' ? 'f' : 'Enter'),
  },
  pucherin: { bots: 4, move: (ana) => ana.press(ana.button('Throw both dice')) },
  script: {
    options: { key: 'brisca' },
    bots: 3,
    move: (ana, { move }) => ana.press(ana.page.locator(`[data-move="${move}"]`)),
  },
  tictactoe: { move: (ana, { cell }) => ana.keyCell(cell) },
  trivia: {
    options: { questions: 2 },
    move: (ana, { option }) => ana.press(ana.page.locator(`[data-option="${option}"]`)),
  },
  wordle: {
    options: { language: 'en' },
    move: ({ page }, { word }) => page.keyboard.type(`${word}\n`),
  },
};

const { visit } = useTapete();

test.each(Object.keys(TYPISTS) as GameKey[])(
  '%s is finished at phone size by keyboard alone',
  async (game) => {
    const { options, bots = 1, move } = TYPISTS[game] as Typist<GameKey>;
    const ana = await visit({ hasTouch: false });
    await ana.page.addInitScript(() =>
      addEventListener('pointerdown', () => console.error('a pointer was used')),
    );
    const bot = { kind: 'bot', level: 'easy' } as const;
    await ana.startMatch({
      ...QUICK,
      setup: { game, options } as Setup,
      seats: [{ kind: 'me' }, ...Array<typeof bot>(bots).fill(bot)],
    });
    const { id } = await ana.playToEnd(async (match) => move(ana, await ana.hint(), match));
    await ana.press(ana.button('Play again'));
    await expect.poll(() => ana.page.url()).not.toContain(id);
  },
);
