import { expect, test } from 'vitest';
import type { Match, NewSeat, Setup } from '../src/api/types';
import { PHONE, QUICK, useTapete } from './harness';

const { server, visit } = useTapete();

test('the result leads to the first blunder, which is tried again in practice', async () => {
  const ana = await visit({ viewport: PHONE });
  const seats: NewSeat[] = [{ kind: 'me' }, { kind: 'bot', level: 'hard' }];
  await ana.startMatch({ ...QUICK, setup: { game: 'connect_four' }, seats });
  await ana.playToEnd(() => ana.page.locator('[data-column][aria-disabled=false]').first().click());
  await ana.checkScreen('review-offer');
  await ana.page.getByRole('link', { name: 'Review' }).click();
  await ana.sees('It turns a win into a loss. The winning move: Column 4.');
  await ana.checkScreen('review-connect-four');
  await ana.button('Step forward').click();
  await ana.sees('Blunders: 1');
  await ana.button('Next mistake').click();
  await ana.button('Try again from here').dblclick();
  await ana.awaitTurn();
  const { practice, table } = await ana.match();
  expect([practice, table?.view]).toMatchObject([true, { moves: [] }]);
});

test.each([
  { game: 'blackjack', options: { hands: 5 } },
  { game: 'minesweeper' },
  { game: 'battleship', options: { size: 8 } },
  { game: 'crazy_eights' },
  { game: 'script', options: { key: 'brisca' } },
] as Setup[])('every move of a match of $game is explained in Spanish', async (setup) => {
  const bot: NewSeat = { kind: 'bot', level: 'easy' };
  const { id } = await server.call<Match>('/matches', await server.guest('Ana'), {
    ...QUICK,
    setup,
    seats: [bot, bot],
  });
  await expect.poll(async () => (await server.call<Match>(`/matches/${id}`)).status).toBe('finished');
  const { moves } = await server.call<{ moves: { reason: string }[] }>(`/matches/${id}/review`);
  const eva = await visit({ viewport: PHONE, locale: 'es' });
  await eva.go(`/m/${id}/review`);
  const said = eva.page.locator('[data-verdict]');
  await said.waitFor();
  await eva.checkScreen(`review-${setup.game}`);
  for (const reason of new Set(moves.map((it) => it.reason))) {
    await eva.page
      .locator('.commentary circle')
      .nth(moves.findIndex((it) => it.reason === reason))
      .click({ force: true });
    expect(await said.innerText()).not.toMatch(/review-|[{}]|undefined/);
  }
});
