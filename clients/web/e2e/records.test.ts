import { expect, test } from 'vitest';
import type { Match, Schemas } from '../src/api/types';
import { useTapete } from './harness';

const { server, visit } = useTapete();

type Guest = Schemas['Player'] & { token: string };

async function guest(name: string, program = false): Promise<Guest> {
  const made = await server.call<Schemas['Credentials']>('/players', undefined, { name, program });
  return { ...made.player, token: made.token };
}

/** Plays a match through the API, with each awaited player's action from `act`. */
async function play(setup: object, players: Guest[], act: (match: Match) => unknown): Promise<Match> {
  const seats = players.map((_, seat) => ({ kind: seat ? 'open' : 'me' }));
  let match = await server.call<Match>('/matches', players[0]?.token, { setup, seats });
  const path = `/matches/${match.id}`;
  for (const { token } of players.slice(1)) match = await server.call(`${path}/join`, token, {});
  while (match.status === 'playing') {
    const token = players[match.waiting_for[0] ?? 0]?.token;
    match = await server.call(path, token);
    const move = { game: match.setup.game, action: act(match) };
    match = await server.call(`${path}/moves`, token, { prompt: match.prompt?.id, move });
  }
  return match;
}

function beat(winner: Guest, loser: Guest): Promise<Match> {
  const cells = ['a1', 'b1', 'a2', 'b2', 'a3'];
  return play({ game: 'tictactoe' }, [winner, loser], () => ({ type: 'mark', cell: cells.shift() }));
}

test('results reach the menu, the charts, the leaderboards and the history', async () => {
  const [ana, bea, robot] = [await guest('Ana'), await guest('<b>Bea</b>'), await guest('Robot', true)];
  for (let n = 0; n < 18; n++) {
    await play({ game: 'trivia', options: { questions: 1 } }, [ana], () => ({ type: 'answer', option: 0 }));
  }
  await beat(ana, bea);
  await beat(robot, ana);
  const last = await beat(ana, bea);
  const visitor = await visit();
  const { page } = visitor;
  await visitor.become(ana);
  await visitor.go('/');
  await visitor.sees(/Won \d+ of 21/);
  await visitor.checkScreen('home-with-records');

  await page.getByRole('link', { name: /Rated \d+ at Tic-tac-toe/ }).click();
  await page.getByRole('row', { name: /Tic-tac-toe Won ?2\W*Lost ?1/ }).waitFor();
  await visitor.checkScreen('records');
  await page.getByRole('table').getByRole('link', { name: 'Tic-tac-toe' }).click();
  await page.getByRole('img', { name: /^From 1611 to \d+/ }).waitFor();
  expect(await page.locator('figure circle').count()).toBe(3);
  const rankings = (heading: string) => page.getByRole('table').filter({ hasText: heading }).locator('bdi');
  expect(await rankings('Player').allTextContents()).toEqual(['Ana', '<b>Bea</b>']);
  expect(await rankings('Programs').allTextContents()).toEqual(['Robot']);
  await visitor.checkScreen('records-tictactoe');
  await page.getByLabel('Rated wins').check();
  await page.getByRole('row', { name: /Ana \(you\) 2 / }).waitFor();

  await visitor.go('/records/trivia');
  const categories = page.getByRole('table', { name: 'Accuracy by category' }).getByRole('row');
  await expect.poll(() => categories.count()).toBe(8);
  await visitor.checkScreen('records-trivia');

  await visitor.go('/history');
  const matches = page.locator('main a[href^="/m/"]');
  await expect.poll(() => matches.count()).toBe(20);
  await visitor.checkScreen('history');
  await visitor.button('Older matches').click();
  await expect.poll(() => matches.count()).toBe(21);
  expect(await matches.first().textContent()).toMatch(/Tic-tac-toe.*<b>Bea<\/b>.*Won/s);
  await matches.first().click();
  await page.waitForURL(`**/m/${last.id}`);
  await visitor.go('/history/tictactoe');
  await expect.poll(() => matches.count()).toBe(3);
});

test("Wordle's attempts are charted, in Spanish", async () => {
  const eva = await guest('Eva');
  const lists = await server.call<Schemas['WordLists']>('/games/wordle/words');
  const guess = ({ table }: Match) => {
    if (table?.game !== 'wordle') throw new Error('this is no Wordle');
    const { rules, guesses } = table.view;
    const fits = (word: string) =>
      guesses.every((it) => it.marks.every((mark, n) => (mark === 'correct') === (word[n] === it.word[n])));
    const words = lists.answers.find(({ difficulty }) => difficulty === rules.difficulty)?.words;
    return { type: 'guess', word: words?.find(fits) };
  };
  let match: Match;
  do match = await play({ game: 'wordle' }, [eva], guess);
  while (!match.result?.winners.length);
  const attempts = match.table?.game === 'wordle' ? match.table.view.guesses.length : 0;

  const visitor = await visit({ locale: 'es' });
  await visitor.become(eva);
  await visitor.go('/records/wordle');
  const chart = visitor.page.getByRole('table', { name: 'Intentos necesarios' });
  const found = chart.getByRole('row').filter({ has: visitor.page.locator('rect.fill') });
  expect(await found.getByRole('rowheader').textContent()).toBe(String(attempts));
  await visitor.checkScreen('records-wordle');
});

test("a newer server's game is shown from its ids", async () => {
  const visitor = await visit();
  const leader = { rank: 1, player: await guest('Ana'), value: 1234, at: 0 };
  const tables = [{ id: 'fastest_ordago', unit: 'milliseconds', people: [leader], programs: [] }];
  await visitor.page.route('**/api/v1/records*', (route) =>
    route.fulfill({ json: { games: [{ game: 'mus', tables }] } }),
  );
  await visitor.go('/records');
  await visitor.page.getByRole('link', { name: /^mus/ }).click();
  await visitor.page.getByRole('columnheader', { name: 'fastest ordago' }).waitFor();
  await visitor.sees(/1\.23\ss/);
});
