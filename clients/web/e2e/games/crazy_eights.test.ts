import { expect, test } from 'vitest';
import type { NewMatch, ViewOf } from '../../src/api/types';
import { QUICK, useTapete } from '../harness';
import { playCard } from './crazy_eights';

const { visit } = useTapete();
const setup = { game: 'crazy_eights' } as const;
const bot = { kind: 'bot', level: 'easy' } as const;
const againstBots = (count: number): NewMatch => ({
  ...QUICK,
  setup,
  seats: [{ kind: 'me' }, ...Array(count).fill(bot)],
});

test('a table of five is played to its end by touch', async () => {
  const ana = await visit();
  await ana.startMatch(againstBots(4));
  await ana.checkScreen('crazy-eights');
  await ana.playToEnd((match) =>
    playCard(ana, match, (button) => button.tap({ position: { x: 12, y: 16 } })),
  );
  await ana.button('Play again').waitFor();
  await ana.checkScreen('crazy-eights-end');
  await ana.button(/Discards/).tap();
  await ana.checkScreen('crazy-eights-discards');
});

test('a large hand and an eight are played by keyboard alone', async () => {
  const ana = await visit({ locale: 'es' });
  await ana.startMatch(againstBots(1));
  const eight = ana.page.locator('[data-card^="8"]').first();
  for (let draws = 0; draws < 12 || !(await eight.count()); draws++) {
    await ana.move(() => ana.press(ana.page.locator('[data-action=draw]')));
  }
  await ana.checkScreen('crazy-eights-hand');
  await ana.press(eight);
  await ana.checkScreen('crazy-eights-suit');
  await ana.move(() => ana.press(ana.button('corazones')));
  await ana.sees(/Ana .* ocho de .* corazones/);
});

test('at one device, no hand is on the page until its holder is ready', async () => {
  const ana = await visit();
  await ana.startMatch({ ...QUICK, setup, seats: [{ kind: 'me' }, { kind: 'local', name: 'Bea' }] });
  const cards = () =>
    ana.page.locator('[data-card]').evaluateAll((all) => all.map((it) => it.dataset.card).sort());
  const takeDevice = async (name: string) => {
    await ana.sees(`I'm ${name}`);
    expect(await cards()).toEqual([]);
    await ana.button(/show my game/).click();
    await ana.awaitTurn();
    const { hand } = (await ana.match()).table?.view as ViewOf<'crazy_eights'>;
    expect(await cards()).toEqual(hand?.sort());
  };
  await ana.checkScreen('curtain');
  await takeDevice('Ana');
  for (let match = await ana.match(); match.you === 0; match = await ana.match()) {
    await ana.move(() => playCard(ana, match));
  }
  await takeDevice('Bea');
  await ana.page.reload();
  await takeDevice('Bea');
});

test('eighteen draws read as eighteen', async () => {
  const ana = await visit();
  await ana.startMatch(againstBots(1));
  for (let draws = 0; draws < 18; draws++) await ana.move(() => ana.page.locator('[data-action=draw]').tap());
  await ana.sees('Ana draws 18 cards.');
});
