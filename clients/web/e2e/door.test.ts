import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { QUICK, useTapete } from './harness';

const { server, visit } = useTapete({ settings: { TAPETE_SERVER_ACCESS: 'invitation' } });

const invite = async () => (await server.operate('players', 'invite')).split('\n');

async function member(name) {
  const [visitor, [invitation]] = [await visit(), await invite()];
  const { player, token } = await server.call('/players', undefined, { name, invitation });
  await visitor.become({ ...player, token });
  return Object.assign(visitor, { key: token });
}

test("a stranger with a match's link meets the door, and then that match", async () => {
  const [ana, leo] = [await member('Ana'), await visit()];
  const { id } = await server.call('/matches', ana.key, {
    setup: { game: 'tictactoe' },
    seats: [{ kind: 'me' }, { kind: 'open' }],
  });
  leo.expectErrors(/status of 403/);
  await leo.go(`/m/${id}`);
  await leo.sees('This server is by invitation');
  await leo.checkScreen('door');
  await leo.page.getByLabel("What's your name?").fill('Leo');
  const field = leo.page.getByRole('textbox', { name: 'Invitation' });
  await field.fill('0123456789ab');
  await leo.button('Come in').click();
  await leo.sees('That invitation is mistyped');
  const [, link] = await invite();
  await field.fill(link);
  await leo.button('Come in').dblclick();
  await leo.button('Take a seat').click();
  await leo.sees('Waiting for Ana');

  const [code, unspent] = await invite();
  await leo.go(unspent);
  await leo.sees('You are in already, as Leo.');
  await server.call('/players', undefined, { name: 'Eva', invitation: code });
});

test('inside, all that a spectator used to fetch comes with the token', async () => {
  const ana = await member('Ana');
  const start = async (setup, seats) =>
    ana.go(`/m/${(await server.call('/matches', ana.key, { ...QUICK, setup, seats })).id}`);
  const [me, bea] = [{ kind: 'me' }, { kind: 'local', name: 'Bea' }];

  await ana.go('/');
  await ana.page.getByRole('link', { name: 'Reversi' }).click();
  await ana.button('Start').click();
  await ana.awaitTurn();

  const looked = ana.page.waitForResponse(/spectate=true/);
  await start({ game: 'crazy_eights' }, [me, bea]);
  expect(await (await looked).json()).toMatchObject({ you: null, prompt: null });
  await ana.sees('Pass the device to');

  const headers = { Authorization: `Bearer ${ana.key}` };
  const body = readFileSync(join(import.meta.dirname, '../../../tests/api/trivia/red.png'));
  const { id } = await (
    await fetch(`${server.url}/api/v1/pictures`, { method: 'POST', headers, body })
  ).json();
  const question = {
    id: '',
    category: '',
    text: 'Hue?',
    options: ['Red', 'Blue'],
    right: 0,
    picture: { id, description: 'A square' },
  };
  const { bank } = await server.call('/banks', ana.key, question);
  await start({ game: 'trivia', options: { bank: bank.id, questions: 1 } }, [me]);
  await expect
    .poll(() => ana.page.getByAltText('A square').evaluate((it) => it.naturalWidth))
    .toBeGreaterThan(0);

  await ana.go('/questions');
  const download = ana.page.waitForEvent('download');
  await ana.button(/template/).click();
  expect(readFileSync(await (await download).path(), 'utf8')).toMatch(/question/i);
});
