import { expect, test } from 'vitest';
import type { ActionOf, Match, ViewOf } from '../../src/api/types';
import { QUICK, useTapete } from '../harness';

const LABELS = {
  bet: 'Bet',
  hit: 'Hit',
  stand: 'Stand',
  double: 'Double',
  split: 'Split',
  surrender: 'Surrender',
};

const { visit } = useTapete();

const viewOf = (match: Match) => match.table?.view as ViewOf<'blackjack'>;

test('a full table is played to its end by touch, with only the legal buttons enabled', async () => {
  const ana = await visit();
  const bot = { kind: 'bot', level: 'hard' } as const;
  await ana.startMatch({
    ...QUICK,
    setup: { game: 'blackjack', options: { hands: 12 } },
    seats: [bot, bot, { kind: 'me' }, bot, bot],
  });
  const unchecked = new Set(['blackjack-betting', 'blackjack-playing']);
  const end = await ana.playToEnd(async (match) => {
    const { betting, hands_dealt, turn } = viewOf(match);
    const screen = betting ? 'blackjack-betting' : 'blackjack-playing';
    if (hands_dealt > 3 && unchecked.delete(screen)) await ana.checkScreen(screen);
    if (betting) {
      await ana.button('50').tap();
    } else {
      await ana.sees(`Chance of busting: ${turn?.bust_percent}%`);
      const legal = match.prompt?.choices.map(({ action }) => LABELS[(action as ActionOf<'blackjack'>).type]);
      const enabled = await ana.page.locator('.decisions [aria-disabled=false]').allInnerTexts();
      expect(enabled).toEqual(legal);
    }
    await ana.button(LABELS[(await ana.hint<ActionOf<'blackjack'>>()).type]).tap();
  });
  expect(viewOf(end).places[2]?.hands[0]?.stake_tenths).toBeGreaterThanOrEqual(500);
  expect(await ana.page.getByRole('list', { name: 'Last hands' }).getByRole('listitem').count()).toBe(10);
  await ana.sees('Decided by chips.');
  await ana.checkScreen('blackjack-end');
});

test('a lone player types a bet, plays by keyboard and cashes out', async () => {
  const ana = await visit();
  await ana.startMatch({
    ...QUICK,
    setup: { game: 'blackjack', options: { hands: 0 } },
    seats: [{ kind: 'me' }],
  });
  await ana.sees('Count: 0');
  await ana.page.getByRole('spinbutton').fill('15');
  await ana.move(() => ana.page.keyboard.press('Enter'));
  await ana.checkScreen('blackjack-alone');
  await ana.move(() => ana.press(ana.button('Stand')));
  expect(await ana.page.getByRole('spinbutton').inputValue()).toBe('15');

  await ana.button('Leave the match').click();
  await ana.sees('No loss is recorded.');
  await ana.move(() => ana.button('Leave').click());
  const match = await ana.match();
  expect(viewOf(match).ending).toBe('cashed_out');
  await ana.sees((viewOf(match).places[0]?.chips_tenths ?? 0) > 10_000 ? 'You win!' : 'You lose.');
});

test('five seats on a phone show their whole names', async () => {
  const ana = await visit();
  const names = ['Player 2', 'Player 3', 'María del Carmen A.', 'María del Carmen B.'];
  await ana.startMatch({
    ...QUICK,
    setup: { game: 'blackjack' },
    seats: [{ kind: 'me' }, ...names.map((name) => ({ kind: 'local', name }) as const)],
  });
  for (let bets = 0; bets < 5; bets++) await ana.move(() => ana.button('Bet').tap());
  const whole = await ana.page
    .locator('.name .clipped, .owner p > b')
    .evaluateAll((all) => all.filter((it) => it.scrollWidth <= it.clientWidth).map((it) => it.textContent));
  expect(whole).toEqual(['Ana', ...names, 'Ana', ...names]);
  await ana.checkScreen('blackjack-five');
});
