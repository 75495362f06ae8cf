import { expect, test } from 'vitest';
import type { ActionOf, NewSeat, OptionsOf, ViewOf } from '../../src/api/types';
import { DESKTOP, PHONE, QUICK, useTapete, type Visitor } from '../harness';

type Action = ActionOf<'minesweeper'>;

const { visit } = useTapete();

const cellOf = (ana: Visitor, cell: string) => ana.page.locator(`[data-cell=${cell}]`);
const viewOf = async (ana: Visitor) => (await ana.match()).table?.view as ViewOf<'minesweeper'>;

function start(ana: Visitor, options: Partial<OptionsOf<'minesweeper'>>, rivals: NewSeat[] = []) {
  const setup = { game: 'minesweeper', options } as const;
  return ana.startMatch({ ...QUICK, bot_delay_ms: 60_000, setup, seats: [{ kind: 'me' }, ...rivals] });
}

test('a beginner board is cleared by touch, after a flag has kept a cell shut', async () => {
  const ana = await visit();
  await start(ana, {});
  await ana.move(() => cellOf(ana, 'e5').tap());
  const { cell } = await ana.hint<Action>();
  await ana.button('Flag').tap();
  await ana.move(() => cellOf(ana, cell).tap());
  expect(await cellOf(ana, cell).getAttribute('aria-label')).toMatch(/flagged$/);
  await ana.checkScreen('minesweeper');
  await ana.move(() => cellOf(ana, cell).tap());
  await ana.button('Dig').tap();

  await ana.playToEnd(async () => cellOf(ana, (await ana.hint<Action>()).cell).tap());
  await ana.sees('CONGRATULATIONS!!!!');
  expect(await ana.page.getByRole('button', { name: /, mine$/ }).count()).toBe(10);
  await ana.checkScreen('minesweeper-cleared');
});

test('flags by right click and by key let a number be chorded', async () => {
  const ana = await visit({ viewport: DESKTOP, hasTouch: false });
  await start(ana, { board: 'custom', rows: 2, columns: 2, mines: 2, no_guess: false });
  await ana.move(() => cellOf(ana, 'a1').click());
  await ana.move(() => cellOf(ana, 'a2').click({ button: 'right' }));
  await ana.move(() => ana.keyCell('b1', 'f'));
  expect((await viewOf(ana)).board).toEqual(['2F', 'F#']);
  await ana.move(() => cellOf(ana, 'a1').click());
  expect((await viewOf(ana)).board?.[1]).toMatch(/^F[2X]$/);
  expect((await ana.match()).status).toBe('finished');
});

test('the classic board is played blind, by keyboard, until a mine goes off', async () => {
  const ana = await visit();
  await start(ana, { board: 'classic' });
  const cells = ['a1', 'a2', 'a3', 'b1', 'b2', 'b3', 'c1', 'c2', 'c3'];
  await ana.playToEnd(() => ana.keyCell(cells.shift() ?? ''));
  await ana.sees('BOOOOOM!!');
  await ana.checkScreen('minesweeper-classic');
});

test('an expert race shows the rivals only as bars, and fits a phone', async () => {
  const ana = await visit();
  const rival: NewSeat = { kind: 'bot', level: 'easy' };
  await start(ana, { board: 'expert' }, [rival, rival]);
  const opening = await cellOf(ana, (await viewOf(ana)).last ?? '').boundingBox();
  expect(opening?.x, 'the board scrolls to its opening').toBeLessThan(PHONE.width);
  await ana.move(async () => cellOf(ana, (await ana.hint<Action>()).cell).tap());
  expect(await ana.page.getByRole('list', { name: 'Progress' }).getByRole('listitem').count()).toBe(3);
  await ana.checkScreen('minesweeper-race');

  const spectator = await visit();
  await spectator.go(ana.page.url());
  await spectator.sees('The field is shown when the race is over.');
  expect(await spectator.page.getByRole('grid').count()).toBe(0);
  await spectator.checkScreen('minesweeper-watched');
});

test("an expert board's letters and numbers stay in sight, by their cells, while it scrolls", async () => {
  const ana = await visit();
  await start(ana, { board: 'expert' });
  await ana.button('Larger cells').tap();
  await ana.move(() => cellOf(ana, 'n27').tap());
  const labels = await cellOf(ana, 'n27').evaluate((cell) => {
    const { x, y } = cell.getBoundingClientRect();
    const { left = 0, top = 0 } = cell.closest('.scroller')?.getBoundingClientRect() ?? {};
    const textAt = (x: number, y: number) => document.elementFromPoint(x, y)?.textContent;
    return [textAt(left + 6, y + 10), textAt(x + 10, top + 6)];
  });
  expect(labels).toEqual(['n', '27']);
  await ana.checkScreen('minesweeper-scrolled');
});

test('a match that is cut short shows its mines', async () => {
  const ana = await visit();
  await start(ana, {});
  await ana.move(() => cellOf(ana, 'e5').tap());
  await ana.button('Leave the match').tap();
  await ana.move(() => ana.button('Leave').tap());
  expect(await ana.page.getByRole('button', { name: /, mine$/ }).count()).toBe(10);
  await ana.checkScreen('minesweeper-cut-short');
});
