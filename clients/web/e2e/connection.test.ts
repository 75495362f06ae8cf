import { expect, test } from 'vitest';
import type { NewMatch, ViewOf } from '../src/api/types';
import { QUICK, useTapete, type Visitor } from './harness';

const { server, visit } = useTapete();
const setup = { game: 'tictactoe' } as const;
const againstBot: NewMatch = { ...QUICK, setup, seats: [{ kind: 'me' }, { kind: 'bot', level: 'hard' }] };
const atOneDevice: NewMatch = { ...QUICK, setup, seats: [{ kind: 'me' }, { kind: 'local', name: 'Bea' }] };

/** The words of the status bar, without its clock. */
const SAID = '.bar > div:first-child';

const markAnyCell = ({ page }: Visitor) => page.locator('[data-cell][aria-disabled=false]').first().click();
const moves = async (visitor: Visitor) => ((await visitor.match()).table?.view as ViewOf<'tictactoe'>).moves;

test('a move made while the server is down is made once it is back', async () => {
  const ana = await visit();
  ana.expectErrors(/net::ERR_|WebSocket/);
  await ana.startMatch(againstBot);
  await server.kill();
  await ana.sees('Connection lost');
  await ana.checkScreen('offline');
  await ana.move(async () => {
    await ana.button('B2, empty').click();
    await server.start();
  });
  await ana.playToEnd(() => markAnyCell(ana));
  expect((await moves(ana))[0]).toBe('b2');
});

test('a move whose reply is lost is sent again, and made once', async () => {
  const ana = await visit();
  ana.expectErrors(/net::ERR_/);
  await ana.startMatch(atOneDevice);
  let sent = 0;
  await ana.page.route('**/moves', async (route) => {
    const response = await route.fetch();
    await (sent++ ? route.fulfill({ response }) : route.abort());
  });
  await ana.move(() => markAnyCell(ana));
  expect([sent, await moves(ana)]).toEqual([2, ['a1']]);
  expect(await ana.page.getByRole('alert').textContent()).toBe('');
});

test('where sockets are blocked, polling carries the match', async () => {
  const ana = await visit();
  await ana.page.routeWebSocket('**/socket', (socket) => socket.close());
  await ana.startMatch(againstBot);
  await ana.playToEnd(() => markAnyCell(ana));
});

test('a token that the server does not know makes a new guest of the same name', async () => {
  const ana = await visit();
  ana.expectErrors(/status of 401/);
  await ana.become({ id: 'x', name: 'Ana', token: 'gone' });
  await ana.go('/new/tictactoe');
  await ana.button('Start').click();
  await ana.awaitTurn();
  expect((await ana.match()).seats[0]?.name).toBe('Ana');
});

test('a phone that wakes with a dead socket catches up at once', async () => {
  const [ana, bea] = [await visit(), await visit()];
  // In a sleep the socket goes deaf without closing, and the page's timers stand still.
  let isAsleep = false;
  await ana.page.routeWebSocket('**/socket', (socket) =>
    socket.connectToServer().onMessage((frame) => isAsleep || socket.send(frame)),
  );
  await ana.page.clock.install();
  await ana.startMatch({ setup, seats: [{ kind: 'open' }, { kind: 'me' }], turn_seconds: 0 });
  await bea.go(ana.page.url());
  await ana.page.clock.pauseAt(Date.now() + 5000);
  isAsleep = true;
  await bea.button('Take a seat').click();
  await bea.move(() => bea.button('B2, empty').click());
  await ana.page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await ana.sees('Your turn');
});

/** While the link is cut nothing passes and nothing closes. What was held arrives once it is mended. */
async function cuttable({ page }: Visitor) {
  let held: (() => unknown)[] | undefined;
  const pass = (deliver: () => unknown) => void (held ? held.push(deliver) : deliver());
  await page.routeWebSocket('**/socket', (socket) =>
    socket.connectToServer().onMessage((frame) => pass(() => socket.send(frame))),
  );
  await page.route('**/api/v1/matches/**', (route) => pass(() => route.continue().catch(() => undefined)));
  const mend = () => {
    const waiting = held;
    held = undefined;
    waiting?.forEach((deliver) => deliver());
  };
  return { cut: () => (held = []), mend };
}

test.each(['waiting', 'sending'])('a silent link shows within 3 s while %s', async (doing) => {
  const ana = await visit();
  const link = await cuttable(ana);
  // The page's time is the test's to give, so a loaded machine changes nothing.
  await ana.page.clock.install();
  await ana.startMatch({ ...againstBot, seats: [{ kind: 'me' }, { kind: 'bot', level: 'easy' }] });
  const bar = ana.page.locator(SAID);
  await ana.page.waitForTimeout(2500);
  await ana.page.clock.pauseAt(await ana.page.evaluate(() => Date.now() + 500));
  link.cut();
  if (doing === 'sending') {
    await ana.button('B2, empty').tap();
    expect(await bar.innerText()).toBe('Sending…');
    expect(await ana.page.locator('[data-sending]').getAttribute('data-cell')).toBe('b2');
  }
  await ana.page.clock.runFor(3000);
  expect(await bar.innerText()).toContain('Connection lost');
  expect(await bar.innerText()).not.toContain('Your turn');
  await ana.page.clock.resume();
  await ana.checkScreen(`silent-${doing}`);
  link.mend();
  await ana.sees('Your turn');
  expect(await bar.innerText()).not.toContain('Connection lost');
  expect(await moves(ana)).toHaveLength(doing === 'sending' ? 2 : 0);
});

test('a server that is slow to take a move is not called lost', async () => {
  const ana = await visit();
  await ana.startMatch(atOneDevice);
  const said = new Set<string>();
  await ana.page.route('**/moves', async (route) => {
    for (let looks = 0; looks < 25; looks++) {
      await ana.page.waitForTimeout(200);
      said.add(await ana.page.locator(SAID).innerText());
    }
    await route.continue();
  });
  await ana.move(() => markAnyCell(ana));
  expect([...said]).toEqual(['Sending…']);
});
