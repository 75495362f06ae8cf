import { expect, test } from 'vitest';
import { LAN_HOST, useTapete } from './harness';

const { server, visit } = useTapete();

const MARKUP = '<img src=x onerror=alert(1)>';
const duelWith = (player_id, terms = {}) => ({
  setup: { game: 'tictactoe' },
  seats: [{ kind: 'me' }, { kind: 'invited', player_id }],
  ...terms,
});

async function person(name, path = '/', options = {}) {
  const visitor = await visit(options);
  const token = await visitor.signUp(name);
  await visitor.go(path);
  return Object.assign(visitor, { key: token, id: (await server.call('/me', token)).id });
}

const link = ({ page }, name) => page.getByRole('link', { name });

test('someone who is here is challenged on any page, declines, and then accepts a slow game', async () => {
  const [ana, bea] = [await person('Ana', '/pvp'), await person('Bea', '/settings')];
  const challenge = async () => {
    await link(ana, 'Challenge Bea').click();
    await link(ana, 'Tic-tac-toe').click();
    await ana.page.getByRole('radio', { name: '3 days' }).check();
    await ana.checkScreen('challenge-form');
    await ana.button('Send the challenge').waitFor();
    await ana.sees('Challenge Bea');
    await ana.button('Send the challenge').dblclick();
    await ana.sees('Waiting for Bea to accept');
  };
  await link(ana, 'Challenge Bea').waitFor();
  await ana.checkScreen('who-is-here');
  await challenge();
  await ana.checkScreen('challenge-sent');
  await link(ana, 'Tapete').click();
  await bea.sees('Ana challenges you to Tic-tac-toe.');
  await link(bea, 'Ana challenges you').click();
  await bea.button('Accept').waitFor();
  await bea.checkScreen('challenge-received');
  await bea.button('Decline').click();
  await ana.sees('Your challenge to Tic-tac-toe was declined.');

  await ana.go('/pvp');
  await challenge();
  await bea.page.reload();
  await bea.button('Accept').waitFor();
  await bea.checkScreen('challenge-at-home');
  await bea.button('Accept').click();
  await ana.awaitTurn();
  await expect.poll(() => ana.page.getByRole('timer').first().innerText()).toBe('3 days');
  await ana.checkScreen('slow-game');
  await server.call(`/matches/${(await bea.match()).id}/leave`, bea.key, {});

  await ana.go('/history');
  await link(ana, 'Challenge Bea').click();
  await ana.sees('Challenge Bea');
  await ana.checkScreen('person');
});

test('a mute blocks challenges, and a player can stay off the list', async () => {
  const [eva, leo] = [await person('Eva', '/pvp'), await person('Leo', '/pvp')];
  await link(eva, 'Challenge Leo').waitFor();
  await leo.page.getByRole('switch', { name: 'Show me in this list' }).uncheck();
  await link(eva, 'Challenge Leo').waitFor({ state: 'detached' });

  await server.call('/matches', eva.key, duelWith(leo.id));
  await link(leo, 'Eva challenges you').click();
  await leo.button('Decline and mute').click();
  await leo.sees('Pick a game');
  await server.call('/matches', eva.key, duelWith(leo.id));
  await server.call('/matches', await server.guest('Sol'), duelWith(leo.id));
  await link(leo, 'Sol challenges you').waitFor();
  await expect.poll(() => leo.button('Accept').count()).toBe(1);
  await leo.go(`/p/${eva.id}`);
  await leo.button('Unmute Eva').click();
  await leo.button('Mute Eva').waitFor();
});

test('a leaderboard leads to a challenge', async () => {
  const [ana, token] = [await person('Ana'), await server.guest('Champion')];
  const { id } = await server.call('/matches', token, duelWith(ana.id));
  await server.call(`/matches/${id}/join`, ana.key, {});
  for (const [turn, cell] of ['a1', 'b1', 'a2', 'b2', 'a3'].entries()) {
    const move = { game: 'tictactoe', action: { type: 'mark', cell } };
    await server.call(`/matches/${id}/moves`, [token, ana.key][turn % 2], { prompt: turn + 1, move });
  }
  await ana.go('/records/tictactoe');
  await link(ana, 'Champion').click();
  await ana.sees('Challenge Champion');
});

test('a device is told who makes way, keeps them, and the link works once', async () => {
  const [phone, laptop] = [await person('Ana', '/account'), await person('Ben')];
  await phone.button('Play on another device').click();
  const field = phone.page.getByRole('dialog').getByRole('textbox');
  await expect.poll(() => field.inputValue()).toContain('/move#');
  await phone.checkScreen('transfer-offer');
  const address = await field.inputValue();
  await laptop.go(address);
  await laptop.sees('This device now plays as Ben');
  await laptop.checkScreen('transfer-warning');
  await link(laptop, 'Cancel').click();
  expect(await laptop.token()).toBe(laptop.key);

  await laptop.go('/move');
  await laptop.page.getByLabel('Code or link').fill(address.split('#')[1].toUpperCase());
  await laptop.button('Continue').click();
  await laptop.button('Play as Ana').dblclick();
  await laptop.sees('Welcome back, Ana.');
  await laptop.go('/account');
  await laptop.sees(phone.id);
  await laptop.button('Log out').click();
  await laptop.page.getByRole('dialog').getByRole('button', { name: 'Log out' }).click();
  await laptop.sees(laptop.id);
  laptop.expectErrors(/status of 403/);
  await laptop.go(address);
  await laptop.sees('That code is mistyped, used or expired.');
});

test('a moderator reads a report, and does each thing from a phone', async () => {
  const [marta, ana, rude] = [
    await person('Marta', '/moderation'),
    await person('Ana'),
    await person(MARKUP),
  ];
  await marta.sees('Only for moderators');
  await server.operate('players', 'promote', marta.id);
  const { id } = await server.call('/matches', rude.key, duelWith(ana.id, { turn_seconds: 0 }));
  await server.call(`/matches/${id}/join`, ana.key, {});
  await server.call(`/matches/${id}/chat`, rude.key, { text: `Loser ${MARKUP}` });
  await ana.go(`/m/${id}`);
  await ana.button(/^Chat/).click();
  await ana.page.getByRole('group', { name: 'Messages' }).getByRole('button').click();
  await ana.button('Report').click();
  await ana.page.getByLabel('What happened?').fill('Every single match');
  await ana.checkScreen('report');
  await ana.button('Send the report').click();
  await ana.sees('The report has been sent');

  await marta.go('/');
  await link(marta, '1 report').click();
  await marta.sees('Every single match');
  await marta.checkScreen('moderation-reports');
  await marta.button('Erase the message').click();
  await ana.sees('Nobody has said anything yet.');
  await marta.button('See the player').click();
  await marta.sees('Here now');
  await marta.checkScreen('moderation-player');
  expect(await marta.page.locator('img[src=x]').count()).toBe(0);
  const confirm = async (name) => {
    await marta.button(name).click();
    await marta.page.getByRole('dialog').getByRole('button', { name }).click();
  };
  await marta.button('Rename').click();
  await marta.page.getByRole('dialog').getByLabel('Name').fill('Polite');
  await marta.button('Save').click();
  await confirm('End the match');
  await ana.sees('A moderator ended the match');

  rude.expectErrors(/status of 401/);
  await marta.button('Reset the password').click();
  await marta.page.getByRole('dialog').getByLabel('Login').fill('polite');
  await marta.page.keyboard.press('Enter');
  const password = await marta.page.locator('dialog code').last().innerText();
  expect(await server.call('/sessions', undefined, { login: 'polite', password })).toMatchObject({
    player: { name: 'Polite' },
  });
  await marta.button('Close').click();

  await marta.page.getByRole('radio', { name: 'Invitations' }).check();
  await marta.button('Make an invitation').click();
  await marta.button('Close').click();
  await marta.checkScreen('moderation-invitations');
  await marta.button('Revoke').click();
  await marta.sees('No invitation is valid now.');
  await marta.page.getByRole('radio', { name: 'Reports' }).check();
  await marta.button('Close the report').click();
  await marta.sees('No report is open.');
  await marta.page.getByRole('radio', { name: 'Log' }).check();
  await marta.sees('Reset the password of Polite.');
  expect(await marta.page.getByRole('listitem').count()).toBe(8);
  await marta.checkScreen('moderation-log');
});

test('over plain http the page says why notices are off', async () => {
  const ana = await visit();
  await ana.go(`${server.url.replace('localhost', LAN_HOST)}/settings`);
  await ana.sees('because this page came over plain http');
  expect(await ana.page.getByRole('switch', { name: 'Notices' }).count()).toBe(0);
  await ana.checkScreen('settings-http');
});

test('the site can be installed, and its service worker keeps no copy of it', async () => {
  const ana = await visit({ serviceWorkers: 'allow' });
  ana.expectErrors(/status of 503|ERR_CONNECTION|WebSocket/);
  await ana.go('/');
  await expect.poll(() => ana.page.evaluate(() => Boolean(navigator.serviceWorker.controller))).toBe(true);
  const tools = await ana.page.context().newCDPSession(ana.page);
  const { installabilityErrors } = await tools.send('Page.getInstallabilityErrors');
  // A test's browser is a private one.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  const { errors, data } = await tools.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  for (const { src, sizes } of JSON.parse(data).icons) {
    const png = Buffer.from(await (await fetch(server.url + src)).arrayBuffer());
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }

  await server.kill();
  await ana.page.reload();
  await ana.sees('Trying again');
  await server.start();
  await ana.sees('Pick a game');
  expect(await ana.page.evaluate(() => caches.keys())).toEqual([]);
});
