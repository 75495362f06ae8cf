import { expect, test } from 'vitest';
import type { Match, NewMatch } from '../src/api/types';
import { blockSockets, goHome, seatAll, untilSocketWatches } from './duel';
import { useTapete, type Visitor } from './harness';

const { server, visit } = useTapete();
const solo: NewMatch = { setup: { game: 'wordle' }, seats: [{ kind: 'me' }] };

async function duel(terms: Partial<NewMatch>, locale = 'en') {
  const [ana, bea] = [await visit(), await visit({ locale })];
  const guests: [Visitor, string][] = [
    [ana, 'Ana'],
    [bea, 'Bea'],
  ];
  return { ana, bea, path: await seatAll(server, guests, terms) };
}

test("a rival ends the creator's pause, and leaving asks with its true cost", async () => {
  const { ana, bea } = await duel({ turn_seconds: 600 }, 'es');
  await ana.move(() => ana.button('B2, empty').click());
  await bea.awaitTurn();
  await bea.move(() => bea.page.locator('[data-cell=a1]').click());
  await ana.button('Leave the match').click();
  await ana.sees('It counts as a loss, and lowers your rating.');
  await ana.button('Keep playing').click();
  await ana.button('Pause').click();
  await bea.sees('Ana ha puesto la partida en pausa.');
  await bea.sees(/Si sigue en pausa, se acaba dentro de \d+ /);
  await bea.checkScreen('rival-paused');
  await bea.button('Abandonar la partida').click();
  await bea.sees('No se anota ninguna derrota.');
  await bea.button('Seguir jugando').click();
  await bea.button('Reanudar').click();
  await ana.awaitTurn();
  expect(await ana.button('Pause').count()).toBe(0);

  await ana.move(() => ana.button('C3, empty').click());
  await ana.move(() => ana.button('Pause').click());
  await bea.button('Reanudar').waitFor();
  await bea.button('Abandonar la partida').click();
  await bea.button('Abandonar').click();
  await ana.sees('Someone left during the pause, so there is no result.');
  await bea.checkScreen('left-in-pause');
});

test('with no clock the idle deadline shows, and a draw is offered, withdrawn, declined and agreed', async () => {
  const { ana, bea } = await duel({ turn_seconds: 0 }, 'es');
  await ana.page.getByRole('timer', { name: /you forfeit in \d+ .* if you don't move/ }).waitFor();
  await bea.sees(/quien no juegue pierde dentro de \d+/);
  const offer = async (what: string) => {
    await ana.button('More').click();
    await ana.button(what).click();
  };
  await offer('Offer a draw');
  await bea.sees('Ana ofrece el empate.');
  await ana.checkScreen('draw-offered');
  await ana.button('Withdraw').click();
  await bea.sees('La partida sigue');
  await bea.button('Aceptar').waitFor({ state: 'detached' });
  await bea.button('Más').click();
  await bea.checkScreen('more');
  await bea.page.keyboard.press('Escape');

  await offer('Propose calling it off');
  await bea.sees('Ana propone anular la partida');
  await bea.checkScreen('call-off-asked');
  await bea.button('Rechazar').click();
  await ana.sees('there was no agreement');
  await offer('Offer a draw');
  await bea.button('Aceptar').click();
  await ana.sees('Drawn by agreement.');
});

test('the console proposes, answers and withdraws', async () => {
  const { ana, bea } = await duel({ turn_seconds: 0 });
  await bea.command('accept');
  await bea.reads('Nothing awaits your answer.');
  await ana.move(() => ana.command('offerdraw'));
  await bea.reads('Ana offers a draw.');
  await bea.move(() => bea.command('decline'));
  await ana.reads('there was no agreement');
  await ana.move(() => ana.command('empate'));
  await ana.move(() => ana.command('withdraw'));
  expect((await ana.match()).proposal).toBeUndefined();
  await bea.command('calloff');
  await ana.reads('Bea proposes calling the match off');
  await ana.command('accept');
  await bea.reads('The match was called off, with no result.');
});

test('a win that the clock played is claimed neither at the table nor in the history', async () => {
  const { ana, bea, path } = await duel({ turn_seconds: 3, setup: { game: 'connect_four' } }, 'es');
  const token = await bea.token();
  // Bea plays until Ana is away, and then leaves.
  for (let match = await bea.match(); match.status === 'playing'; match = await bea.match()) {
    const choices = match.prompt?.choices ?? [];
    if (match.seats[0]?.away && match.prompt) await server.call(`${path}/leave`, token, {});
    else if (match.prompt) {
      const move = choices[match.version % choices.length];
      await server.call(`${path}/moves`, token, { prompt: match.prompt.id, move });
    } else await bea.page.waitForTimeout(100);
  }
  expect((await ana.match()).result?.winners).toEqual([0]);
  await ana.sees('The clock played for you, so this does not count.');
  await bea.sees('No cuenta, por la ausencia de Ana.');
  await bea.checkScreen('uncounted');
  for (const { page } of [ana, bea]) {
    expect(await page.locator('body').textContent()).not.toMatch(/You win|¡Gana|Has perdido/);
    expect(await page.getByRole('img', { name: /^(Winner|Gana)$/ }).count()).toBe(0);
  }
  await ana.go('/history');
  await ana.sees('Not counted');
  await ana.checkScreen('history-uncounted');
});

test('a missed turn forfeits where the form says so, and the lobby and the table tell', async () => {
  const [ana, bea] = [await visit({ locale: 'es' }), await visit()];
  await ana.go('/new/tictactoe/online');
  const strict = ana.page.getByRole('switch');
  await ana.page.getByLabel('Sin reloj').check();
  expect(await strict.count()).toBe(0);
  await ana.page.getByLabel('Turbo (10 s)').check();
  await ana.page.getByLabel('Pública').check();
  await strict.check();
  await ana.checkScreen('forfeit-option');
  await ana.button('Crear la partida').click();
  await bea.go('/pvp');
  await bea.sees('A missed turn forfeits');
  await bea.page.getByRole('listitem').getByRole('button', { name: 'Join' }).click();
  await bea.sees('Decided by forfeit.');
  await bea.sees('You win!');
  await bea.sees('A missed turn forfeits');
});

test.each(['a socket', 'no socket'])(
  'with %s, a solo match pauses when its page goes, but not to reload',
  async (link) => {
    const ana = await visit();
    if (link === 'no socket') await blockSockets(ana);
    await ana.startMatch(solo);
    const [token, { id }] = [await ana.token(), await ana.match()];
    const paused = async () => (await server.call<Match>(`/matches/${id}`, token)).paused;
    await ana.awaitTurn();
    // A loaded machine may take longer to reload than the server waits. This stream makes it wait.
    const headers = { Authorization: `Bearer ${token}` };
    const stream = await fetch(`${server.url}/api/v1/matches/${id}/stream`, { headers });
    expect(stream.status).toBe(200);
    await ana.page.reload();
    await ana.page.waitForTimeout(3000);
    await ana.awaitTurn();
    await stream.body?.cancel();
    expect(await paused()).toBeNull();
    // Without a socket a reload cannot be told from a close, so its pause is made and then ended.
    expect((await ana.match()).sets_no_best ?? false).toBe(link === 'no socket');

    await goHome(ana);
    await ana.page.getByText('Paused').waitFor();
    await ana.checkScreen('home-paused');
    expect(await ana.page.locator('.elsewhere').count()).toBe(0);
    await ana.page.getByRole('link', { name: 'Continue' }).click();
    await ana.sees('The match is kept for you.');
    await ana.checkScreen('paused-alone');
    await ana.move(() => ana.button('Resume').click());
    await ana.go('about:blank');
    await expect.poll(paused).not.toBeNull();
  },
);

test('a slow reload ends the pause that it causes, and no reload ends one that was asked for', async () => {
  const ana = await visit();
  const socketSpoke = untilSocketWatches(ana);
  await ana.startMatch(solo);
  const [token, { id }] = [await ana.token(), await ana.match()];
  const paused = async () => (await server.call<Match>(`/matches/${id}`, token)).paused;
  const staysPaused = async () => {
    await ana.sees('The match is kept for you.');
    await ana.page.waitForTimeout(1000);
    expect(await paused()).not.toBeNull();
  };
  await socketSpoke;
  let isSlow = true;
  await ana.page.route('**/assets/index-*.js', async (route) => {
    while (isSlow && !(await paused())) await new Promise((resolve) => setTimeout(resolve, 100));
    await route.fallback();
  });
  await ana.page.reload();
  isSlow = false;
  await ana.awaitTurn();
  expect(await ana.match()).toMatchObject({ paused: null, sets_no_best: true });

  await ana.page.reload();
  await ana.awaitTurn();
  await ana.button('Pause').click();
  await staysPaused();
  await ana.page.reload();
  await staysPaused();
});

test('leaving a table that cashes out says that the chips stand', async () => {
  const ana = await visit();
  await ana.startMatch({ ...solo, setup: { game: 'blackjack', options: { hands: 0 } } });
  await ana.button('Leave the match').click();
  await ana.sees('What you have made of it stands.');
});

test('a table of means says what it ranks', async () => {
  const ana = await visit({ locale: 'es' });
  await ana.go('/records/wordle');
  await ana.page.getByLabel('Mejor tiempo').check();
  await ana.sees(/media de 5 /);
  await ana.checkScreen('mean-of');
});

test('practice against a bot shows no idle deadline, and a match that counts does', async () => {
  const ana = await visit();
  for (const practice of [true, false]) {
    await ana.startMatch({
      setup: { game: 'tictactoe' },
      seats: [{ kind: 'me' }, { kind: 'bot', level: 'easy' }],
      turn_seconds: 0,
      practice,
    });
    await ana.awaitTurn();
    expect((await ana.page.content()).includes('you forfeit in')).toBe(!practice);
  }
});
