import { join } from 'node:path';
import { expect, test } from 'vitest';
import type { NewSeat, Schemas, ViewOf } from '../../src/api/types';
import { QUICK, useTapete, type Visitor } from '../harness';

const { server, visit } = useTapete();

const MARKUP = '<img src=x onerror=alert(1)>';
const BOT: NewSeat = { kind: 'bot', level: 'easy' };

function start(ana: Visitor, key: string, bots = 1, settings = {}): Promise<void> {
  const seats = [{ kind: 'me' } as const, ...Array<NewSeat>(bots).fill(BOT)];
  return ana.startMatch({ ...QUICK, setup: { game: 'script', options: { key, settings } }, seats });
}

const viewOf = async (ana: Visitor) => (await ana.match()).table?.view as ViewOf<'script'>;
const cell = ({ page }: Visitor, name: string) => page.locator(`[data-cell=${name}]`);

/** The first move that the page offers, with a pick first where it needs one. */
async function tapAny(ana: Visitor): Promise<void> {
  const pieces = ana.page.locator('[data-use=pick]');
  if (await pieces.count()) await pieces.first().tap();
  await ana.endTaps();
  await ana.page
    .locator((await pieces.count()) ? '[data-use=put]' : '[data-move]')
    .last()
    .tap();
}

test.each([
  ['reversi', 1],
  ['draughts', 1],
  ['morris', 1],
  ['brisca', 2],
  ['parchis', 3],
])('%s takes moves by touch', async (key, bots) => {
  const ana = await visit();
  await start(ana, key, bots);
  for (let moves = 0; moves < 4; moves++) {
    expect(await ana.awaitTurn()).toBe(true);
    await ana.move(() => tapAny(ana));
  }
  await ana.awaitTurn();
  await ana.checkScreen(key);
});

test('dominoes is played from its tile to its end, and has its own records, history, replay and rematch', async () => {
  const ana = await visit({ locale: 'es' });
  await ana.go('/');
  await ana.page.getByRole('link', { name: 'Dominó' }).click();
  await ana.page.getByRole('switch', { name: 'Robar del pozo' }).uncheck();
  await ana.page.getByLabel('Fácil').check();
  await ana.button('Empezar').click();
  await ana.awaitTurn();
  expect(await ana.page.title()).toContain('Dominó');
  const { id, setup } = await ana.playToEnd(() => tapAny(ana));
  expect(setup.options).toMatchObject({ key: 'dominoes', settings: { draw: false, pairs: true } });
  await ana.checkScreen('dominoes');

  await ana.go('/records');
  await ana.page.getByRole('table').getByRole('link', { name: 'Dominó' }).click();
  await ana.page.locator('a[href="/history/dominoes"]').click();
  await ana.page.locator(`a[href="/m/${id}"]`).getByText('Dominó').waitFor();
  await ana.go('/history/reversi');
  await ana.page.locator('main p.soft').waitFor();
  expect(await ana.page.locator('.entries').count()).toBe(0);

  // A replay needs nothing of the script but what it carries.
  ana.expectErrors(/ERR_FAILED.*\/scripts/);
  await ana.page.route('**/api/v1/scripts**', (route) => route.abort());
  await ana.go(`/m/${id}/replay`);
  await ana.page.getByRole('heading', { name: /^Dominó/ }).waitFor();
  const { steps } = await server.call<Schemas['Replay']>(`/matches/${id}/replay`, await ana.token());
  const hands = (steps[0]?.table.view as ViewOf<'script'>).secrets?.own as number[][][];
  const tiles = ana.page.getByRole('group', { name: 'Tus fichas' }).getByRole('button');
  for (const [seat, hand] of hands.entries()) {
    await ana.page.getByRole('radio').nth(seat).check();
    const names = await tiles.evaluateAll((all) => all.map((it) => it.ariaLabel));
    expect(names).toEqual(hand.map((ends) => `ficha ${ends.join('-')}`));
  }
  await ana.checkScreen('replay-dominoes');
  await ana.page.unrouteAll();

  await ana.go(`/m/${id}`);
  await ana.button('Jugar otra vez').click();
  await expect.poll(() => ana.page.url()).not.toContain(id);
  expect((await ana.match()).setup).toEqual(setup);
});

test('two who ask for a quick match of one scripted game meet, and the lobby names it', async () => {
  const [ana, bea] = [await visit(), await visit({ locale: 'es' })];
  await ana.go('/pvp');
  await ana.button('Nine men’s morris').click();
  await ana.page.locator('.match[data-status=waiting]').waitFor();
  await bea.go('/pvp');
  await bea.page.locator('.entries').getByText('Molino').waitFor();
  await bea.button('Molino').click();
  await bea.page.locator('.scene').waitFor();
  await ana.page.locator('.scene').waitFor();
  expect(await bea.match()).toMatchObject({
    id: (await ana.match()).id,
    setup: { options: { key: 'morris' } },
  });
});

test('a piece is picked, put back and put by keyboard, slides, is announced, and takes hints and typing', async () => {
  const ana = await visit({ hasTouch: false, reducedMotion: 'no-preference' });
  await ana.page.addInitScript(() => {
    const { animate } = Element.prototype;
    Element.prototype.animate = function (frames, options) {
      if (frames && 'translate' in frames) this.setAttribute('data-slid', '');
      return animate.call(this, frames, options);
    };
  });
  await ana.startMatch({
    ...QUICK,
    setup: { game: 'script', options: { key: 'draughts' } },
    seats: [{ kind: 'me' }, { kind: 'local', name: 'Bea' }],
  });
  await ana.awaitTurn();
  await ana.keyCell('f3');
  const targets = ana.page.getByRole('button', { name: /put it here/ });
  expect(await targets.evaluateAll((all) => all.map((it) => it.dataset.cell))).toEqual(['e2', 'e4']);
  await ana.page.keyboard.press('Escape');
  expect(await targets.count()).toBe(0);
  await ana.keyCell('f3');
  await ana.move(() => ana.keyCell('e4'));
  expect(await cell(ana, 'e4').getAttribute('aria-label')).toBe('E4, Ana’s piece, marked');
  await cell(ana, 'e4').locator('[data-slid]').waitFor();
  await ana.page.locator('[aria-live]').getByText('Ana moves from f3 to e4').waitFor();
  expect(await ana.page.locator('[data-cell]').first().getAttribute('data-cell'), 'turned for Bea').toBe(
    'h8',
  );

  await ana.move(() => ana.button('Undo').click());
  await ana.button('Hint').click();
  await expect.poll(() => ana.page.locator('.isHinted').count()).toBe(2);
  await ana.move(() => ana.command('F1 - E2'));
  expect((await viewOf(ana)).data.shared).toMatchObject({ last: ['f1', 'e2'] });
});

test('an added game appears on an open page, keeps its markup as text, and is playable with any scene', async () => {
  const ana = await visit();
  await ana.go('/');
  await ana.sees('Parchís');
  await server.games('add', join(import.meta.dirname, '../scripts/sampler.js'));
  await ana.button('Rules of <b>Sampler</b>').click();
  await ana.page.getByRole('dialog').getByText(MARKUP).waitFor();
  await ana.page.keyboard.press('Escape');
  await ana.page.getByRole('link', { name: '<b>Sampler</b>' }).click();
  await ana.sees('the bots play at random');
  await ana.page.getByRole('group', { name: '<i>Scene</i>' }).getByLabel('<u>Big</u>').check();
  await ana.button('Start').click();
  await ana.button('Enlarge the board').click();
  await ana.move(() => cell(ana, 'z26').tap());
  await ana.sees('the bots play at random');

  for (const scene of ['hexes', 'things']) {
    await start(ana, 'sampler', 7, { scene });
    await ana.move(() => ana.page.locator('.place[data-move]').first().tap());
    await ana.checkScreen(`scene-${scene}`);
    expect(await ana.page.locator('main img, main u').count()).toBe(0);
  }

  // Its match outlives it, and then fails.
  await start(ana, 'sampler', 7, { scene: 'nothing' });
  await server.games('remove', 'sampler');
  await ana.page.reload();
  for (const move of ['m1999', 'm1234']) {
    await ana.page.getByRole('searchbox', { name: /Search 2,?000 moves/ }).fill(move);
    await ana.move(() => ana.button(move).click());
  }
  await ana.sees('The game has a fault');
  await ana.sees(new RegExp(`at line \\d+: .*<img src=x`));
  expect(await ana.page.title()).toContain('<b>Sampler</b>');
  await ana.checkScreen('script-failed');
});
