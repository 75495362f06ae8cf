import { expect, test } from 'vitest';
import type { Match, Schemas } from '../src/api/types';
import { blockSockets, DUEL, goHome, seatAll } from './duel';
import { useTapete, type Visitor } from './harness';

const { server, visit } = useTapete();

const idOf = ({ page }: Visitor) => page.url().split('/m/')[1];
const statusOf = async (id?: string) => (await server.call<Match>(`/matches/${id}`)).status;
const askQuickly = (token: string | undefined, game: string) =>
  server.call<Match>('/quick-matches', token, { setup: { game } });

async function finishedDuel(ana: Visitor, bea: Visitor) {
  const guests: [Visitor, string][] = [
    [ana, 'Ana'],
    [bea, 'Bea'],
  ];
  const path = await seatAll(server, guests, { turn_seconds: 0 });
  await server.call(`${path}/leave`, await ana.token(), {});
  const rematch = async () => (await server.call<Schemas['RematchOffer']>(`${path}/rematch`)).rematch;
  return { old: idOf(ana), rematch };
}

async function seek(visitor: Visitor, game: string) {
  await visitor.go('/pvp');
  await visitor.button(game).click();
  await visitor.sees('Looking for a rival…');
  return idOf(visitor);
}

test('a rematch is withdrawn, declined and accepted at the old table, where the chat is', async () => {
  const [ana, bea, eva] = [await visit(), await visit({ locale: 'es' }), await visit()];
  await blockSockets(eva);
  const { old } = await finishedDuel(ana, bea);
  await eva.go(ana.page.url());
  await ana.button('Play again').click();
  await ana.sees('Waiting for Bea to accept…');
  await ana.checkScreen('rematch-waiting');
  await bea.sees('Ana propone la revancha.');
  await bea.checkScreen('rematch-offered');
  await ana.command('chat one more?');
  await bea.button(/^Chat: 1/).waitFor();
  await ana.button('Withdraw the offer').click();
  await bea.sees('Ya no hay propuesta de revancha.');
  expect(await bea.button('Aceptar').count()).toBe(0);
  await bea.checkScreen('rematch-withdrawn');

  await ana.command('rematch');
  await bea.button('Rechazar').click();
  await ana.reads('The rematch was declined.');

  await bea.button('Jugar otra vez').click();
  await ana.reads('Bea offers a rematch.');
  await bea.page.reload();
  await bea.sees('Esperando la respuesta de Ana');
  await bea.checkScreen('rematch-waiting-es');
  await bea.page.waitForTimeout(5500);
  expect([idOf(ana), idOf(bea)]).toEqual([old, old]);
  await ana.command('accept');
  await bea.page.locator('.match[data-can-move=true]').waitFor();
  await expect.poll(() => idOf(ana)).toBe(idOf(bea));
  await eva.page.getByRole('link', { name: 'Watch the rematch' }).click();
  await eva.sees('Waiting for Bea');
});

test.each(['a socket', 'no socket'])('with %s, an offer of a rematch ends with its page', async (link) => {
  const [ana, bea] = [await visit(), await visit()];
  if (link === 'no socket') await Promise.all([ana, bea].map(blockSockets));
  const { old, rematch } = await finishedDuel(ana, bea);
  await ana.button('Play again').click();
  await bea.button('Accept').waitFor();
  await goHome(ana);
  await bea.sees('The rematch is no longer on offer.');
  expect(await rematch()).toBeNull();

  await ana.page.goBack();
  await ana.button('Play again').click();
  await bea.button('Accept').waitFor();
  await ana.page.reload();
  await ana.page.waitForTimeout(3000);
  await ana.sees('Waiting for Bea to accept…');
  await bea.button('Accept').click();
  await ana.page.locator('.match[data-status=playing]').waitFor();

  // Once that rematch is over, the old table starts another.
  const second = idOf(ana);
  await server.call(`/matches/${second}/leave`, await ana.token(), {});
  await ana.go(`/m/${old}`);
  await ana.button('Play again').click();
  await ana.sees('Waiting for Bea to accept…');
  const third = (await rematch())?.id;
  expect([old, second, undefined]).not.toContain(third);
  await ana.go('about:blank');
  await expect.poll(() => statusOf(third), { timeout: 20_000 }).toBe('abandoned');
});

test.each(['a socket', 'no socket'])(
  'with %s, a quick match outlives a reload and ends when left',
  async (link) => {
    const ana = await visit();
    if (link === 'no socket') await blockSockets(ana);
    await seek(ana, 'Connect Four');
    await ana.page.reload();
    await ana.page.waitForTimeout(5500);
    await ana.sees('Looking for a rival…');
    const reloaded = idOf(ana);
    expect(await statusOf(reloaded)).toBe('waiting');
    await Promise.all([ana.page.waitForResponse(`**/${reloaded}/withdraw`), goHome(ana)]);
    expect(await statusOf(reloaded)).toBe('abandoned');

    const closed = await seek(ana, 'Connect Four');
    await ana.go('about:blank');
    await expect.poll(() => statusOf(closed), { timeout: 20_000 }).toBe('abandoned');
    // Coming back to it is like a slow reload.
    await ana.page.goBack();
    await expect.poll(() => idOf(ana)).not.toBe(closed);
    await ana.sees('Looking for a rival…');
    await askQuickly(await server.guest('Bea'), 'connect_four');
    await ana.page.locator('.match[data-status=playing]').waitFor();
  },
);

test('a wait ends when another of its quick matches starts, and the page leads there', async () => {
  const ana = await visit();
  await blockSockets(ana);
  const waiting = await seek(ana, 'Pucherín');
  await ana.page.waitForTimeout(3500);
  await askQuickly(await server.guest('Bea'), 'tictactoe');
  const { id } = await askQuickly(await ana.token(), 'tictactoe');
  await ana.sees('The offer was withdrawn.');
  await ana.page.waitForTimeout(1500);
  expect(idOf(ana)).toBe(waiting);
  expect(await ana.page.locator('.bar').innerText()).not.toContain('rematch');
  await ana.checkScreen('quick-withdrawn');
  await ana.page.getByRole('link', { name: /Tic-tac-toe/ }).click();
  expect(idOf(ana)).toBe(id);
});

test.each(['a socket', 'no socket'])(
  'with %s, every page says when a match starts or awaits you',
  async (link) => {
    const ana = await visit({ locale: 'es' });
    const sockets = new Set<unknown>();
    ana.page.on('websocket', (socket) => sockets.add(socket.on('close', () => sockets.delete(socket))));
    if (link === 'no socket') await blockSockets(ana);
    await ana.startMatch({ ...DUEL, seats: DUEL.seats.toReversed(), turn_seconds: 0 });
    const [id, bea] = [idOf(ana), await server.guest('Bea')];
    await goHome(ana);
    await ana.page.getByRole('link', { name: 'Ajustes' }).click();
    const { prompt } = await server.call<Match>(`/matches/${id}/join`, bea, {});
    await ana.sees('Ha empezado tu partida de Tres en raya.');
    await ana.page.getByRole('link', { name: /^Ha empezado/ }).waitFor();
    await server.call(`/matches/${id}/moves`, bea, { prompt: prompt?.id, move: prompt?.choices[0] });
    await ana.sees('Te toca en Tres en raya.');

    const call = ana.page.getByRole('link', { name: 'Te toca en Tres en raya.' });
    const other = await server.call<Match>('/matches', await ana.token(), {
      ...DUEL,
      setup: { game: 'pucherin' },
    });
    for (const path of ['/', '/pvp', '/records', '/new/wordle', `/m/${other.id}`]) {
      sockets.clear();
      await ana.go(path);
      await call.waitFor();
      await ana.page.waitForTimeout(600);
      if (link === 'a socket') await expect.poll(() => sockets.size, { message: path }).toBe(1);
    }
    await ana.checkScreen('elsewhere');
    await call.click();
    await ana.awaitTurn();
    expect([idOf(ana), await call.count()]).toEqual([id, 0]);
    await goHome(ana);
    await call.waitFor();
    await server.call(`/matches/${id}/leave`, bea, {});
    await call.waitFor({ state: 'detached' });
  },
);

test('cancelling a table asks first where others sit', async () => {
  const [ana, bea] = [await visit({ locale: 'es' }), await visit()];
  const guests: [Visitor, string][] = [
    [ana, 'Ana'],
    [bea, 'Bea'],
  ];
  await seatAll(server, guests, { setup: { game: 'pucherin' }, seats: [...DUEL.seats, { kind: 'open' }] });
  await ana.button('Cancelar la partida').click();
  await ana.sees('También se acaba para Bea.');
  await ana.checkScreen('cancel');
  await ana.button('Seguir esperando').click();
  expect(await statusOf(idOf(ana))).toBe('waiting');
  await ana.button('Cancelar la partida').click();
  await ana.page.getByRole('dialog').getByRole('button', { name: 'Cancelar la partida' }).click();
  await bea.sees('The match was cancelled.');
});
