import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { afterEach, expect, onTestFinished, test } from 'vitest';
import type { Match, NewMatch, Schemas } from '../src/api/types';
import { logIn, PASSWORD, signUp, stored, submit } from './account';
import { LAN_HOST, QUICK, useTapete, type Visitor } from './harness';
import { BINARY } from './server';

const { server, visit, openTab } = useTapete();

const OTHER_DATA = 'This address now has other data than when you were';
const OUTAGE = /net::ERR_|WebSocket|status of 40[14]/;
const AGAINST_BOT: NewMatch = {
  ...QUICK,
  setup: { game: 'tictactoe' },
  seats: [{ kind: 'me' }, { kind: 'bot', level: 'easy' }],
};

let data = 'data';

async function restartOn(folder: string): Promise<void> {
  await server.kill();
  await server.start((data = folder));
}

afterEach(async () => {
  if (data !== 'data') await restartOn('data');
});

const idOf = async (who: Visitor) => (await stored(who)).id;
const inCookies = async ({ page }: Visitor) => (await page.context().cookies()).map(({ value }) => value);

async function play(who: Visitor): Promise<void> {
  await who.go('/new/tictactoe');
  await who.button('Start').click();
  await who.awaitTurn();
}

/** Someone whom the page itself has made a guest, at their first match. */
async function guest(origin = server.url) {
  const who = await visit();
  who.expectErrors(OUTAGE);
  await who.go(origin);
  await play(who);
  const { id, name, token = '' } = await stored(who);
  await expect.poll(() => inCookies(who)).toEqual([token]);
  return { who, id, name, token };
}

/** As Safari does: while no page is open, and leaving the cookies. */
async function clearStorage(who: Visitor): Promise<void> {
  await who.go('/api/v1/server');
  await who.page.evaluate(() => [localStorage, sessionStorage].forEach((it) => it.clear()));
}

async function makeAccount(login: string): Promise<string> {
  const token = await server.guest(login);
  const response = await fetch(`${server.url}/api/v1/me/account`, {
    method: 'PUT',
    headers: { 'Content-Type': 'application/json', Authorization: `Bearer ${token}` },
    body: JSON.stringify({ login, password: PASSWORD }),
  });
  return ((await response.json()) as Schemas['Account']).player.id;
}

test('a guest of the first release sits out the wrong folder, and plays on with no reload', async () => {
  const ana = await visit();
  ana.expectErrors(OUTAGE);
  await ana.startMatch(AGAINST_BOT);
  const { token = '' } = await stored(ana);
  await expect.poll(() => inCookies(ana)).toEqual([token]);
  // So that storage alone must do it.
  await ana.page.context().clearCookies();

  await restartOn('wrong');
  await ana.sees(`${OTHER_DATA} Ana here. Ana is kept`);
  await ana.checkScreen('other-data');
  await restartOn('data');
  await ana.sees('You are Ana again');
  expect(await ana.page.getByText(OTHER_DATA).count()).toBe(0);
  expect(await ana.token()).toBe(token);
  if ((await ana.match()).paused) await ana.button('Resume').click();
  await ana.playToEnd(() => ana.page.locator('[data-cell][aria-disabled=false]').first().click());
});

test('a token of the first release is kept though its first visit is to the wrong folder', async () => {
  const ana = await visit({ locale: 'es' });
  ana.expectErrors(OUTAGE);
  const token = await ana.signUp('Ana');
  await restartOn('wrong');
  await ana.go('/');
  await ana.sees('Este servidor ya no conoce a Ana');
  await ana.checkScreen('not-known');
  await restartOn('data');
  await ana.sees('Vuelves a ser Ana');
  expect(await ana.token()).toBe(token);
});

test('each store has its own guest, in every tab', async () => {
  const { who, id, name } = await guest();
  const tab = await openTab(who);
  tab.expectErrors(OUTAGE);
  await tab.go('/account');
  await restartOn('wrong');
  await play(who);
  const standIn = await idOf(who);
  expect(standIn).not.toBe(id);
  await tab.sees(`Player id: ${standIn}`);
  await tab.sees(OTHER_DATA);
  await who.button('Got it').click();
  await tab.page.getByText(OTHER_DATA).waitFor({ state: 'detached' });

  await restartOn('data');
  await tab.sees(`Player id: ${id}`);
  await who.sees(name ?? 'no name');
  await restartOn('wrong');
  await tab.sees(`Player id: ${standIn}`);
  await tab.sees(OTHER_DATA);
});

test('an older backup that lacks a guest does not end them', async () => {
  const operate = (...words: string[]) => execFileSync(BINARY, words, { cwd: server.folder, stdio: 'pipe' });
  operate('export', 'old.jsonl.gz', '--data-dir', 'data');
  operate('import', 'old.jsonl.gz', '--data-dir', 'older');
  const { who, id, name } = await guest();
  await restartOn('older');
  await who.sees(`This server no longer knows ${name}`);
  await play(who);
  expect(await idOf(who)).not.toBe(id);
  await restartOn('data');
  await who.sees(`You are ${name} again`);
  expect(await idOf(who)).toBe(id);
});

test('an account is not called logged out by the wrong folder, and is back with the right one', async () => {
  const { who } = await guest();
  await who.go('/account');
  await signUp(who, 'carla');
  await who.sees('You are logged in as carla.');
  await restartOn('wrong');
  await who.sees(OTHER_DATA);
  expect(await who.page.getByText('logged out').count()).toBe(0);
  await restartOn('data');
  await who.sees('You are logged in as carla.');
});

test('one stray 401 changes nothing', async () => {
  const { who, id } = await guest();
  await who.page.route(
    '**/moves',
    (route) => route.fulfill({ status: 401, json: { code: 'unauthorized' } }),
    {
      times: 1,
    },
  );
  await who.move(() => who.page.locator('[data-cell][aria-disabled=false]').first().click());
  expect([await idOf(who), await who.page.getByRole('alert').allInnerTexts()]).toEqual([id, ['']]);
});

test('a guest waits behind a log-in, also while storage is cleared, and only deleting removes them', async () => {
  const account = await makeAccount('dora');
  const { who, id, token } = await guest();
  await who.go('/account');
  await logIn(who, 'dora', PASSWORD);
  await who.sees(`Player id: ${account}`);
  await who.page.reload();
  await who.button('Log out').click();
  await who.sees(`Player id: ${id}`);

  await logIn(who, 'dora', PASSWORD);
  await who.sees(`Player id: ${account}`);
  await clearStorage(who);
  await who.go('/account');
  await who.sees(`Player id: ${id}`);

  await who.button('Delete my player').click();
  await submit(who, 'Delete for good', {});
  await who.sees('Your player has been deleted.');
  expect(await who.page.evaluate(() => JSON.stringify(localStorage))).not.toContain(token);
});

test('two tabs that make a guest at once lose neither token, and end as one player', async () => {
  const one = await visit();
  const tabs = [one, await openTab(one)];
  const issued: string[] = [];
  await one.page.context().route('**/api/v1/players', async (route) => {
    const response = await route.fetch();
    issued.push(((await response.json()) as Schemas['Credentials']).token);
    const place = issued.length;
    await expect.poll(() => issued).toHaveLength(2);
    if (place === 2) await expect.poll(() => one.token()).toBe(issued[0]);
    await route.fulfill({ response });
  });
  for (const tab of tabs) await tab.go('/new/tictactoe');
  for (const tab of tabs) await tab.button('Start').click();
  for (const tab of tabs) await tab.awaitTurn();
  const matches: Match[] = await Promise.all(tabs.map((tab) => tab.match()));
  expect(matches.map(({ creator_id }) => creator_id)).toEqual([await idOf(one), await idOf(one)]);
  const kept = await one.page.evaluate(() => JSON.stringify(localStorage));
  expect(issued.filter((token) => kept.includes(token))).toHaveLength(2);
});

test.each(['localhost', LAN_HOST])(
  'at %s the cookie gives the guest back, also past the wrong folder',
  async (host) => {
    const { who, id, name } = await guest(server.url.replace('localhost', host));
    const table = who.page.url();
    expect(await who.page.evaluate(() => document.cookie)).toBe('');
    await clearStorage(who);
    await who.go(table);
    await who
      .button(new RegExp(name ?? 'no name'))
      .first()
      .waitFor();
    expect(await idOf(who)).toBe(id);

    await clearStorage(who);
    await restartOn('wrong');
    await play(who);
    expect(await idOf(who)).not.toBe(id);
    await restartOn('data');
    await expect.poll(() => idOf(who)).toBe(id);
  },
);

test('no new guest takes the cookie while the server cannot say whose it is', async () => {
  const { who, id, token } = await guest();
  await clearStorage(who);
  await who.page.route('**/sessions/restore', (route) => route.abort());
  await who.go('/new/tictactoe');
  await who.button('Start').click();
  await who.page.getByRole('alert').getByRole('paragraph').waitFor();
  expect([await idOf(who), await inCookies(who)]).toEqual([undefined, [token]]);
  await who.page.unroute('**/sessions/restore');
  await expect.poll(() => idOf(who)).toBe(id);
});

test('where storage is forbidden, the cookie alone keeps the guest', async () => {
  const who = await visit();
  await who.page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('forbidden', 'SecurityError');
      },
    }),
  );
  await play(who);
  await expect.poll(() => inCookies(who)).toHaveLength(1);
  const { id } = await server.call<Schemas['Player']>('/me', (await inCookies(who))[0]);
  await who.go('/account');
  await who.sees(`Player id: ${id}`);
});

test.each(['up', 'down'])('the cookie does not undo a log-out made while the server is %s', async (state) => {
  const { who, token } = await guest();
  await who.go('/account');
  await signUp(who, `eva-${state}`);
  await who.sees('You are logged in');
  await clearStorage(who);
  await who.go('/account');
  await who.sees(`You are logged in as eva-${state}.`);

  if (state === 'down') await server.kill();
  await who.button('Log out').click();
  await who.sees(state === 'up' ? 'You have logged out.' : 'the server did not answer');
  expect(await who.page.evaluate(() => JSON.stringify(localStorage))).not.toContain(token);
  if (state === 'down') {
    await who.page.goto('about:blank');
    await server.start();
    await who.go('/account');
  }
  await expect.poll(() => server.call('/me', token).catch(String)).toContain('unauthorized');
  expect(await idOf(who)).toBeUndefined();

  await clearStorage(who);
  await Promise.all([who.page.waitForResponse('**/sessions/restore'), who.go('/account')]).then(([reply]) =>
    expect(reply.status()).toBe(404),
  );
  await who.sees('You are playing as a guest.');
});

test('a page on another port of the same host gets nothing from the cookie', async () => {
  const { who, token } = await guest();
  const heard: string[] = [];
  const other = createServer((request, response) => {
    heard.push(request.headers.cookie ?? '');
    response.setHeader('content-type', 'text/html').end('<!doctype html><title>Other</title>');
  }).listen(0, '127.0.0.1');
  onTestFinished(() => void other.close());
  await once(other, 'listening');
  who.expectErrors(/CORS|status of 403/);
  await who.page.goto(`http://localhost:${(other.address() as AddressInfo).port}/`);

  const restore = `${server.url}/api/v1/sessions/restore`;
  const read = await who.page.evaluate(
    (url) => fetch(url, { method: 'POST', credentials: 'include' }).then((it) => it.text(), String),
    restore,
  );
  expect([read, await who.page.evaluate(() => document.cookie), ...heard].join()).not.toContain(token);

  // A form needs no permission, and the cookie goes with it: the server itself must refuse.
  const [reply] = await Promise.all([
    who.page.waitForResponse(restore),
    who.page.evaluate((action) => {
      document.body
        .appendChild(Object.assign(document.createElement('form'), { action, method: 'post' }))
        .submit();
    }, restore),
  ]);
  expect([reply.status(), await reply.request().headerValue('cookie')]).toEqual([
    403,
    expect.stringContaining(token),
  ]);
});
