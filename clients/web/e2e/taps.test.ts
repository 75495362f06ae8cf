import type { Locator } from 'playwright-core';
import { expect, test } from 'vitest';
import type { ActionOf, NewMatch, ViewOf } from '../src/api/types';
import { QUICK, useTapete, type Visitor } from './harness';

const { visit } = useTapete();
const alone: NewMatch['seats'] = [{ kind: 'me' }];
const shared: NewMatch['seats'] = [{ kind: 'me' }, { kind: 'local', name: 'Bea' }];

type Point = { x: number; y: number };

async function centreOf(target: Locator): Promise<Point> {
  await target.scrollIntoViewIfNeeded();
  const { x = 0, y = 0, width = 0, height = 0 } = (await target.boundingBox()) ?? {};
  return { x: x + width / 2, y: y + height / 2 };
}

/** Taps that are stamped `gapMs` apart. Each waits for the page to settle, so none is lost for coming too soon. */
async function tapAll({ page }: Visitor, points: Point[], gapMs: number, settle?: () => Promise<unknown>) {
  const screen = await page.context().newCDPSession(page);
  const start = Date.now();
  for (const [index, point] of points.entries()) {
    const timestamp = (start + index * gapMs) / 1000;
    await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [point], timestamp });
    await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp });
    await page.waitForTimeout(gapMs);
    await page.locator('.match[data-busy=false]').waitFor();
    await settle?.();
  }
}

async function doubleTap(ana: Visitor, target: Locator): Promise<void> {
  const { x, y } = await centreOf(target);
  await tapAll(
    ana,
    [
      { x, y },
      { x: x + 3, y: y - 2 },
    ],
    200,
    () => ana.awaitTurn(),
  );
}

const viewOf = async <Key extends NewMatch['setup']['game']>(ana: Visitor) =>
  (await ana.match()).table?.view as ViewOf<Key>;

test('a double tap on Bet does not stand, and nor does Enter held down', async () => {
  const ana = await visit();
  await ana.startMatch({ ...QUICK, setup: { game: 'blackjack' }, seats: alone });
  await doubleTap(ana, ana.button('Bet'));
  expect(await viewOf(ana)).toMatchObject({ betting: false, hands_dealt: 1 });
  await ana.tabTo(ana.button('Stand'));
  await ana.move(() => ana.page.keyboard.down('Enter'));
  await ana.button('Bet').focus();
  await ana.page.keyboard.down('Enter');
  await ana.page.locator('.match[data-busy=false]').waitFor();
  expect(await viewOf(ana)).toMatchObject({ betting: true, hands_dealt: 1 });
});

test("a double tap does not throw the next person's dice, and a later tap does", async () => {
  const ana = await visit();
  await ana.startMatch({ ...QUICK, setup: { game: 'pucherin' }, seats: shared });
  await doubleTap(ana, ana.button('Throw both dice'));
  expect((await viewOf<'pucherin'>(ana)).throws).toBe(1);
  await ana.page.waitForTimeout(500);
  await ana.button('Throw both dice').tap();
  await expect.poll(async () => (await viewOf<'pucherin'>(ana)).throws).toBe(2);
});

test("a double tap does not drop the next person's disc", async () => {
  const ana = await visit();
  await ana.startMatch({ ...QUICK, setup: { game: 'connect_four' }, seats: shared });
  await doubleTap(ana, ana.page.locator('[data-column="4"]'));
  expect((await viewOf<'connect_four'>(ana)).moves).toHaveLength(1);
});

test('lifting the curtain draws no card, a double tap draws one, and brisk taps draw one each', async () => {
  const ana = await visit();
  await ana.startMatch({ ...QUICK, setup: { game: 'crazy_eights' }, seats: shared });
  const [lift, draw] = [ana.button(/show my game/), ana.page.locator('[data-action=draw]')];
  const held = async () => (await viewOf<'crazy_eights'>(ana)).hand?.length;
  await lift.tap();
  const stock = await centreOf(draw);
  await ana.page.reload();
  // Wherever the layout has them, the button lies over the stock.
  const { x, y } = await centreOf(lift);
  await lift.evaluate((it, by) => (it.style.translate = by), `${stock.x - x}px ${stock.y - y}px`);
  await doubleTap(ana, lift);
  expect(await held()).toBe(5);
  await ana.endTaps();
  await doubleTap(ana, draw);
  expect(await held()).toBe(6);
  await ana.endTaps();
  await tapAll(ana, [stock, stock, stock], 350);
  expect(await held()).toBe(9);
});

test('a double tap sets a flag and leaves it, and quick taps on neighbours all count', async () => {
  const ana = await visit();
  const setup = { game: 'minesweeper', options: { board: 'expert' } } as const;
  await ana.startMatch({ ...QUICK, setup, seats: alone });
  const cell = (name: string) => ana.page.locator(`[data-cell=${name}]`);
  await ana.move(() => cell('p30').tap());
  await ana.button('Flag').tap();
  await doubleTap(ana, cell('a1'));
  await tapAll(ana, [await centreOf(cell('a2')), await centreOf(cell('a3'))], 100);
  expect((await viewOf<'minesweeper'>(ana)).board?.[0]).toMatch(/^FFF#/);
});

test('a doubled letter is typed at any speed', async () => {
  const ana = await visit();
  await ana.startMatch({ ...QUICK, setup: { game: 'wordle', options: { language: 'en' } }, seats: alone });
  const guess: ActionOf<'wordle'> = { type: 'guess', word: 'sweet' };
  const points = [];
  for (const letter of guess.word) points.push(await centreOf(ana.page.locator(`[data-key=${letter}]`)));
  await tapAll(ana, [...points, await centreOf(ana.button('Enter'))], 80);
  expect((await viewOf<'wordle'>(ana)).guesses).toMatchObject([{ word: guess.word }]);
});
