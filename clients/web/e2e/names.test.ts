import { expect, test } from 'vitest';
import type { GameKey, Match, Setup } from '../src/api/types';
import { DUEL } from './duel';
import { useTapete } from './harness';

const { server, visit } = useTapete();
const LONG = 'María de las Mercedes Fernández';

test('equal names, and a person called Bot, are told apart in the lobby, at the table and in the chat', async () => {
  const ana = await visit();
  const seats = [
    { kind: 'me' },
    { kind: 'open' },
    { kind: 'open' },
    { kind: 'open' },
    { kind: 'bot', level: 'easy' },
  ];
  const terms = { setup: { game: 'pucherin' }, seats, visibility: 'public' };
  const { id } = await server.call<Match>('/matches', await ana.signUp('Ana'), terms);
  const [twin, bot] = [await server.guest('ana'), await server.guest('Bot')];
  for (const token of [twin, bot]) await server.call(`/matches/${id}/join`, token, {});
  await ana.go('/pvp');
  await ana.sees('Ana #1, ana #2, [person] Bot, Bot');

  // The console prints only what is said after the history has come.
  const history = ana.page.waitForResponse((response) => response.url().endsWith(`/${id}/chat`));
  await ana.go(`/m/${id}`);
  await (await history).finished();
  await ana.sees('ana #2');
  await ana.command('chat hello');
  await ana.reads('Ana #1: hello');
  for (const token of [twin, bot, await server.guest('Ana'), await server.guest('Ana')])
    await server.call(`/matches/${id}/chat`, token, { text: 'hi' });
  await ana.reads('ana #2: hi');
  await ana.reads('[watching] Ana #2: hi');
  await ana.button(/^Chat/).click();
  const sheet = ana.page.getByRole('dialog');
  const speakers = ['Ana #1', 'ana #2', '[person] Bot', '[watching] Ana #1', '[watching] Ana #2'];
  expect(await sheet.locator('.said b').allTextContents()).toEqual(speakers);
  await ana.checkScreen('names-chat');
  for (const name of ['[watching] Ana #2', 'ana #2']) {
    await ana.button(name).last().click();
    await ana.button(`Mute ${name}`).click();
    await sheet.getByRole('button', { name, exact: true }).waitFor({ state: 'detached' });
  }
  await sheet.getByText('Muted: 2').click();
  expect(await sheet.getByRole('button', { name: /^Unmute ana #\w{4}$/i }).count()).toBe(2);
  await server.call(`/matches/${id}/leave`, twin, {});
  await ana.reads('ana #2 has left the match.');
});

test('bots are numbered where there are several', async () => {
  const [ana, bot] = [await visit(), { kind: 'bot', level: 'easy' } as const];
  await ana.startMatch({ setup: { game: 'pucherin' }, seats: [{ kind: 'me' }, bot, bot] });
  expect(await ana.page.locator('.name .clipped').allTextContents()).toEqual(['Ana', 'Bot 1', 'Bot 2']);
});

const GAMES: GameKey[] = ['crazy_eights', 'pucherin', 'minesweeper', 'trivia', 'blackjack', 'wordle'];

test.each(GAMES)('in %s a long name is cut short, but never its tag', async (game) => {
  const ana = await visit({ locale: 'es' });
  const terms = { ...DUEL, setup: { game } as Setup, turn_seconds: 0 };
  const { id } = await server.call<Match>('/matches', await ana.signUp(LONG), terms);
  await server.call(`/matches/${id}/join`, await server.guest(LONG), {});
  await ana.go(`/m/${id}`);
  await ana.page.locator('.screen').getByText('#2').first().waitFor();
  await ana.checkScreen(`names-${game}`);
  const tags = await ana.page.locator('.seats, .screen').evaluateAll((parts) =>
    parts.flatMap((part) => {
      const [texts, found] = [document.createTreeWalker(part, NodeFilter.SHOW_TEXT), [] as boolean[]];
      while (texts.nextNode()) {
        const [node, range] = [texts.currentNode, document.createRange()];
        const at = node.textContent?.search(/#\d/) ?? -1;
        if (at < 0 || node.parentElement?.closest('.unseen')) continue;
        node.parentElement?.scrollIntoView({ block: 'center' });
        range.setStart(node, at + 1);
        range.setEnd(node, at + 2);
        const { x, y, width, height } = range.getBoundingClientRect();
        const hit = document.elementsFromPoint(x + width / 2, y + height / 2);
        found.push(hit.some((element) => element === node.parentElement));
      }
      return found;
    }),
  );
  expect(tags.length).toBeGreaterThan(2);
  expect(tags).not.toContain(false);
});

test('equal names are told apart in a result, the history and a leaderboard', async () => {
  const ana = await visit();
  const tokens = [await server.guest('Eva'), await ana.signUp('Eva')];
  let match = await server.call<Match>('/matches', tokens[0], DUEL);
  const path = `/matches/${match.id}`;
  await server.call(`${path}/join`, tokens[1], {});
  for (const [turn, cell] of ['a1', 'b1', 'a2', 'b2', 'a3'].entries()) {
    match = await server.call<Match>(path, tokens[turn % 2]);
    const move = { game: 'tictactoe', action: { type: 'mark', cell } };
    await server.call(`${path}/moves`, tokens[turn % 2], { prompt: match.prompt?.id, move });
  }
  await ana.go(`/m/${match.id}`);
  await ana.sees('Eva #1 wins!');
  await ana.sees('Eva #2 marks B2.');
  await ana.go('/history');
  await ana.sees('Eva #1');
  await ana.go('/records/tictactoe');
  const names = match.seats.map(({ player_id }) => `Eva #${player_id?.slice(-4)}`);
  await expect.poll(() => ana.page.locator('table bdi').allTextContents()).toEqual(names);
  await ana.checkScreen('names-leaderboard');
});

test('a name that shows nothing is refused with its reason, wherever it is typed', async () => {
  const ana = await visit();
  const reason = 'A name must show something';
  ana.expectErrors(/status of 400/);
  await ana.go('/settings');
  await ana.page.getByLabel('Name', { exact: true }).fill('\u3164');
  await ana.button('Save').click();
  await ana.sees(reason);
  await ana.go('/new/tictactoe/local');
  await ana.page.getByLabel('Player 2').fill('\u200b');
  await ana.button('Start').click();
  await ana.sees(reason);
  await ana.command('myname \u2800');
  await ana.reads(reason);
});
