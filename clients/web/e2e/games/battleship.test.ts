import { expect, test } from 'vitest';
import type { ActionOf, ViewOf } from '../../src/api/types';
import { DESKTOP, QUICK, useTapete, type Visitor } from '../harness';

type Point = { x: number; y: number };

const LENGTHS = [5, 4, 4, 3, 3, 3, 2, 2, 2, 2];
/** One ship in each row, from the first column. */
const ROWS = LENGTHS.map((length, row) => ({ bow: `${'abcdefghij'[row]}1`, length, direction: 'across' }));

const { visit } = useTapete();

async function atTheShipyard(ana: Visitor, size = 10): Promise<Visitor> {
  await ana.startMatch({
    ...QUICK,
    setup: { game: 'battleship', options: { size } },
    seats: [{ kind: 'me' }, { kind: 'bot', level: 'easy' }],
  });
  await ana.button('Ready').waitFor();
  return ana;
}

const shipOf = ({ page }: Visitor, index: number) => page.locator('button.ship').nth(index);
const labelOf = async (ana: Visitor, index: number) =>
  (await shipOf(ana, index).getAttribute('aria-label')) ?? '';

async function centreOf({ page }: Visitor, cell: string): Promise<Point> {
  const box = await page.locator(`[data-cell=${cell}]`).boundingBox();
  if (!box) throw new Error(`${cell} is not on the page`);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

async function sendFleet(ana: Visitor): Promise<ViewOf<'battleship'>['fleet']> {
  await ana.button('Ready').click();
  await ana.sees('Radar');
  return ((await ana.match()).table?.view as ViewOf<'battleship'>).fleet;
}

/** Lays the fleet out as `ROWS`. The focus brings a ship to the top, should another lie over it. */
async function arrange(
  ana: Visitor,
  tap: (at: Point) => Promise<void>,
  drag: (path: Point[]) => Promise<void>,
) {
  for (const [index, { bow }] of ROWS.entries()) {
    const grip = async () =>
      centreOf(ana, /at (\w+)/.exec(await labelOf(ana, index))?.[1]?.toLowerCase() ?? '');
    const turn = async (direction: string) => {
      await tap(await grip());
      await expect.poll(() => labelOf(ana, index)).toContain(direction);
    };
    await shipOf(ana, index).focus();
    if ((await labelOf(ana, index)).endsWith('across')) await turn('down');
    await turn('across');
    const [from, to] = [await grip(), await centreOf(ana, bow)];
    await drag([from, { x: from.x + 40, y: from.y }, to]);
    await expect.poll(() => labelOf(ana, index)).toContain(`at ${bow.toUpperCase()}, across`);
  }
}

test('a fleet is dragged and rotated with the mouse', async () => {
  const ana = await atTheShipyard(await visit({ viewport: DESKTOP, hasTouch: false }));
  const { mouse } = ana.page;
  const drag = async (path: Point[]) => {
    for (const [step, { x, y }] of path.entries()) {
      await mouse.move(x, y);
      if (step === 0) await mouse.down();
    }
    await mouse.up();
  };
  await arrange(ana, ({ x, y }) => mouse.click(x, y), drag);
  expect(await sendFleet(ana)).toEqual(ROWS);
});

test('a fleet is dragged and rotated with a finger', async () => {
  const ana = await atTheShipyard(await visit());
  await ana.checkScreen('battleship-placing');
  const screen = await ana.page.context().newCDPSession(ana.page);
  const touch = async (path: Point[]) => {
    for (const [step, point] of path.entries())
      await screen.send('Input.dispatchTouchEvent', {
        type: step ? 'touchMove' : 'touchStart',
        touchPoints: [point],
      });
    await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  };
  await arrange(ana, ({ x, y }) => ana.page.touchscreen.tap(x, y), touch);
  expect(await sendFleet(ana)).toEqual(ROWS);
});

test('a fleet is placed by keyboard, and cannot be sent while ships overlap', async () => {
  const ana = await atTheShipyard(await visit());
  const press = async (key: string, times = 1) => {
    for (let done = 0; done < times; done++) await ana.page.keyboard.press(key);
  };
  for (const index of ROWS.keys()) {
    await ana.tabTo(shipOf(ana, index));
    if ((await labelOf(ana, index)).endsWith('down')) await press('r');
    await press('ArrowLeft', 9);
    await press('ArrowUp', 9);
    await press('ArrowDown', index);
  }
  await press('ArrowUp');
  await ana.sees('Ships may touch, but not overlap.');
  expect(await ana.button('Ready').getAttribute('aria-disabled')).toBe('true');
  await press('ArrowDown');
  expect(await sendFleet(ana)).toEqual(ROWS);
  await ana.awaitTurn();
  await ana.move(() => ana.keyCell('c4'));
  await ana.sees(/Ana fires at C4/);
});

test('a random fleet fights to the end by touch', async () => {
  const ana = await atTheShipyard(await visit(), 8);
  await ana.button('Random').tap();
  expect(await sendFleet(ana)).toHaveLength(10);
  const radar = ana.page.getByRole('grid', { name: 'Radar' });
  let shots = 0;
  await ana.playToEnd(async () => {
    if (++shots === 20) await ana.checkScreen('battleship');
    const { cell } = await ana.hint<Extract<ActionOf<'battleship'>, { type: 'fire' }>>();
    await radar.locator(`[data-cell=${cell}]`).tap();
  });
  await ana.sees('The whole fleet is sunk.');
  expect(await ana.page.locator('.ship').count()).toBe(20);
  await ana.checkScreen('battleship-end');
});

/** In seconds. Placing gets three turns: enough for a loaded machine to arrange a fleet and reload. */
const ROOMY_TURN = 6;

const labelsOf = async (ana: Visitor) => {
  await ana.button('Ready').waitFor();
  return ana.page.locator('button.ship').evaluateAll((all) => all.map((it) => it.ariaLabel));
};
const placesOf = (labels: (string | null)[]) => labels.map((it) => it?.split(' at ')[1]?.toLowerCase());
const sentBy = async (ana: Visitor, seat = 0) =>
  ((await ana.match(seat)).table?.view as ViewOf<'battleship'>).fleet?.map(
    ({ bow, direction }) => `${bow}, ${direction}`,
  );

test('a fleet outlasts a reload, and is sent before the deadline', async () => {
  const ana = await visit();
  await ana.startMatch({
    ...QUICK,
    turn_seconds: ROOMY_TURN,
    setup: { game: 'battleship' },
    seats: [{ kind: 'me' }, { kind: 'bot', level: 'easy' }],
  });
  await ana.button('Random').tap();
  const arranged = await labelsOf(ana);
  await ana.page.reload();
  expect(await labelsOf(ana)).toEqual(arranged);
  await ana.sees('Radar');
  expect(await sentBy(ana)).toEqual(placesOf(arranged));
});

test('at one device each seat has its own draft, which is kept behind the curtain and sent in time', async () => {
  const ana = await visit();
  const seats = [{ kind: 'me' }, { kind: 'local', name: 'Bea' }] as const;
  await ana.startMatch({
    ...QUICK,
    turn_seconds: ROOMY_TURN,
    setup: { game: 'battleship' },
    seats: [...seats],
  });
  await ana.button(/I'm Ana/).tap();
  const anas = await labelsOf(ana);
  await ana.move(() => ana.button('Ready').tap());
  await ana.button(/I'm Bea/).tap();
  const beas = await labelsOf(ana);
  expect(beas).not.toEqual(anas);
  await ana.page.reload();
  await ana.button(/I'm Bea/).tap();
  await expect.poll(() => sentBy(ana, 1)).toEqual(placesOf(beas));
  await ana.button(/I'm Ana/).waitFor();
  expect(await ana.page.locator('.ship').count()).toBe(0);
  expect(await sentBy(ana, 0)).toEqual(placesOf(anas));
});

test('a stored draft that is no fleet is ignored', async () => {
  const ana = await atTheShipyard(await visit());
  const key = `${(await ana.match()).id} 1 0`;
  for (const junk of [7, ROWS.map(() => null), ROWS.map((ship) => ({ ...ship, bow: 'z99' }))]) {
    await ana.page.evaluate(
      (it) => localStorage.setItem('tapete.fleets', it),
      JSON.stringify({ [key]: junk }),
    );
    await ana.page.reload();
    expect(await ana.button('Ready').getAttribute('aria-disabled')).toBe('false');
  }
});

test("the console's help for placing is what it takes", async () => {
  const ana = await atTheShipyard(await visit());
  await ana.command('b2');
  await ana.reads('"ready" for the fleet on the board');
  const shown = await labelsOf(ana);
  await ana.move(() => ana.command('ready'));
  expect(await sentBy(ana)).toEqual(placesOf(shown));

  await atTheShipyard(ana);
  const places = ROWS.map(({ bow }) => `${bow}, across`);
  await ana.move(() => ana.command(places.join(' ')));
  expect(await sentBy(ana)).toEqual(places);
});
