import { expect, test } from 'vitest';
import type { Schemas } from '../src/api/types';
import { LAN_HOST, useTapete, type Visitor } from './harness';

const { server, visit } = useTapete();

const link = (visitor: Visitor, name: string | RegExp) => visitor.page.getByRole('link', { name }).first();
const choose = (visitor: Visitor, name: string) => visitor.page.getByLabel(name, { exact: true }).check();

test('two clicks from a first visit start a game against a bot, and back and reload land right', async () => {
  const ana = await visit();
  await ana.go('/');
  await link(ana, 'Crazy Eights').waitFor();
  await ana.checkScreen('home');
  await link(ana, 'Crazy Eights').click();
  await ana.button('Start').click();
  await ana.awaitTurn();
  expect((await ana.match()).seats.map(({ kind }) => kind)).toEqual(['human', 'bot']);
  expect(await ana.page.title()).toContain('Your turn');

  await ana.page.reload();
  await ana.awaitTurn();
  await ana.page.goBack();
  await ana.button('Start').waitFor();
  await ana.checkScreen('new-match');
  await ana.page.goBack();
  await link(ana, 'Continue').click();
  await ana.button('Resume').click();
  expect(await ana.awaitTurn()).toBe(true);
});

test('the first load is under 100 KB, holds no game and asks no other host', async () => {
  const { page } = await visit();
  await page.goto(server.url, { waitUntil: 'networkidle' });
  await page.getByRole('link', { name: 'Crazy Eights' }).waitFor();
  const loads = await page.evaluate(() =>
    (performance.getEntries() as PerformanceResourceTiming[])
      .filter((entry) => 'encodedBodySize' in entry)
      .map(({ name, encodedBodySize }) => ({ name, bytes: encodedBodySize })),
  );
  const bytes = loads.reduce((sum, load) => sum + load.bytes, 0);
  console.info(`first load: ${bytes} bytes in ${loads.length} requests`);
  expect(bytes).toBeGreaterThan(10_000);
  expect(bytes).toBeLessThan(100_000);
  expect(
    loads.filter(
      ({ name }) =>
        !name.startsWith(server.url) || /crazy_eights|tictactoe|assets\/(script|scene)/.test(name),
    ),
  ).toEqual([]);
});

test('the tiles follow the order and the seats of the catalogue, which they do not fetch', async () => {
  const ana = await visit();
  await ana.go('/pve');
  await link(ana, 'Reversi').waitFor();
  const tiles = await ana.page
    .locator('li.panel')
    .evaluateAll((all) =>
      all.map((it) => [it.querySelector('a')?.pathname, it.querySelector('.tag')?.textContent.match(/\d+/g)]),
    );
  const { items } = await server.call<Schemas['GameList']>('/games');
  expect(tiles).toEqual(
    items.map((it) => [
      `/new/${it.script ?? it.game}/bots`,
      [...new Set([it.min_seats, it.max_seats])].map(String),
    ]),
  );
});

test('options are sent and remembered', async () => {
  const ana = await visit();
  await ana.go('/new/tictactoe');
  for (const name of ['5×5', 'Turbo (10 s)', 'Best of 3', 'Hard']) await choose(ana, name);
  await ana.button('Start').click();
  await ana.awaitTurn();
  const chosen = {
    setup: { options: { size: 5 } },
    turn_seconds: 10,
    best_of: 3,
    seats: [{}, { level: 'hard' }],
  };
  expect(await ana.match()).toMatchObject(chosen);
  await ana.go('/new/tictactoe');
  expect(await ana.page.getByLabel('5×5').isChecked()).toBe(true);
});

test('over plain HTTP, a friend joins by the link, a stranger watches, and the win reaches the records', async () => {
  const [ana, bea, eva] = [await visit(), await visit({ locale: 'es' }), await visit()];
  await ana.go(`${server.url.replace('localhost', LAN_HOST)}/new/tictactoe/online`);
  expect(await ana.page.evaluate(() => isSecureContext)).toBe(false);
  await choose(ana, 'No clock');
  await ana.button('Create the match').click();
  await ana.page.getByRole('img', { name: 'QR code' }).waitFor();
  await ana.checkScreen('waiting-room');
  await ana.button('Copy').click();
  await ana.sees('Copied.');
  const address = await ana.page.getByLabel('Link', { exact: true }).inputValue();

  await bea.go(address);
  await bea
    .button(/cambiar tu nombre/)
    .last()
    .click();
  await bea.page.getByRole('textbox').fill('<b>Bea</b>');
  await bea.button('Guardar').click();
  await bea.sees('Ahora te llamas');
  await bea.checkScreen('invitation');
  await bea.button('Sentarme a la mesa').click();
  await ana.sees('<b>Bea</b>');
  await eva.go(address);
  await eva.sees('You are watching');

  for (const [index, cell] of ['a1', 'b1', 'a2', 'b2', 'a3'].entries()) {
    const mover = index % 2 ? bea : ana;
    await mover.awaitTurn();
    await mover.move(() => mover.page.locator(`[data-cell=${cell}]`).click());
  }
  await ana.sees('You win!');
  await eva.sees(/wins!/);
  const { entropy, seed } = (await eva.match()).fairness;
  expect(entropy).toHaveLength(1);
  await eva.sees(seed ?? 'no seed');

  await ana.go('/records');
  await expect.poll(() => ana.page.locator('td .won').first().textContent()).toMatch(/1$/);
  await ana.checkScreen('records');
});

test('a public match is found in the lobby or by its code, and starts early', async () => {
  const [ana, bea, eva] = [await visit(), await visit(), await visit()];
  await ana.go('/new/crazy_eights/online');
  await ana.page.getByRole('group', { name: 'People' }).getByLabel('4').check();
  await choose(ana, 'Public');
  await ana.button('Create the match').click();
  await ana.sees('Waiting for 3 more players');

  await bea.go('/pvp');
  await bea.sees('1 of 4 seats');
  await bea.checkScreen('pvp');
  await bea.page.getByRole('listitem').getByRole('button', { name: 'Join' }).click();

  await eva.go('/pvp');
  const code = eva.page.getByLabel('Code or link');
  await code.fill('nonsense');
  await code.press('Enter');
  await eva.sees('A code is ten letters');
  await code.fill((await ana.match()).id.toUpperCase());
  await code.press('Enter');

  await ana.sees('Waiting for 1 more player');
  await ana.button('Start now').click();
  await ana.awaitTurn();
  await eva.button('Leave the match').click();
  await eva.button('Leave').click();
  await ana.sees(/left/);
});

test('the creator pauses, and a seat that went away comes back', async () => {
  const ana = await visit();
  await ana.startMatch({
    setup: { game: 'tictactoe', options: { size: 5 } },
    seats: [{ kind: 'me' }, { kind: 'bot', level: 'easy' }],
    turn_seconds: 3,
  });
  await ana.sees('Your time ran out.');
  await ana.button("I'm back").waitFor();
  await ana.checkScreen('away');
  await ana.move(() => ana.button("I'm back").click());
  await ana.button('Pause').click();
  await ana.sees('The match is kept for you.');
  await ana.move(() => ana.button('Resume').click());
  expect((await ana.match()).paused).toBeNull();
});

test('settings hold, rules open, and a wrong address says so', async () => {
  const ana = await visit();
  await ana.go('/settings');
  await choose(ana, 'Español');
  await ana.sees('Ajustes');
  await ana.checkScreen('settings');
  const background = () => ana.page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  const light = await background();
  await choose(ana, 'Oscuro');
  await expect.poll(background).not.toBe(light);
  await ana.go('/pve');
  await ana.button('Reglas de Ocho Loco').click();
  await ana.page.getByRole('dialog').getByText('cinco cartas').waitFor();
  await ana.checkScreen('rules');
  ana.expectErrors(/status of 404/);
  await ana.go('/m/0000000000');
  await ana.sees('En esta mesa no hay nada');
  await ana.checkScreen('missing');
});

test('playing again starts a new match in which the other seat begins', async () => {
  const ana = await visit();
  await ana.startMatch({
    setup: { game: 'tictactoe' },
    seats: [{ kind: 'me' }, { kind: 'bot', level: 'easy' }],
  });
  await ana.button('Leave the match').click();
  await ana.button('Leave').click();
  await ana.button('Play again').click();
  await ana.page.locator('.match[data-can-move=true]').waitFor();
  expect((await ana.match()).you).toBe(1);
});

test("options that the server refuses are explained in the player's language, with the bound", async () => {
  const ana = await visit({ locale: 'es' });
  ana.expectErrors(/status of 400/);
  await ana.go('/new/minesweeper/alone');
  await choose(ana, 'A medida');
  await ana.page.getByRole('spinbutton', { name: 'Minas' }).fill('70');
  await ana.button('Empezar').click();
  await ana.sees('Sin adivinar, en ese tablero caben 20 minas como mucho.');
});

test('a teacher with no questions gets from the home page to a quiz that awaits the class', async () => {
  const ana = await visit();
  await ana.go('/');
  await link(ana, 'Host a quiz').click();
  await ana.button("Use the server's questions").click();
  await ana.page.locator('form button[type=submit]').click();
  await ana.page.locator('.match[data-status=waiting]').waitFor();
  expect(await ana.match()).toMatchObject({ you: null, late_joins: true, setup: { game: 'trivia' } });
});
