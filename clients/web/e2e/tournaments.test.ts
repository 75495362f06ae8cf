import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import type { Match, Schemas } from '../src/api/types';
import type { NewTournament, Tournament } from '../src/tournaments/types';
import { blockSockets, goHome } from './duel';
import { DESKTOP, useTapete, type Visitor } from './harness';

const { server, visit } = useTapete();

const MARKUP = '<img src=x onerror=alert(1)>';

const see = (id: string) => server.call<Tournament>(`/tournaments/${id}`);
const hall = ({ page }: Visitor) => page.locator('.tournament');
const link = ({ page }: Visitor, name: string | RegExp) => page.getByRole('link', { name });
const rowOf = ({ page }: Visitor, name: string) => page.getByRole('row').filter({ hasText: name });
const choose = ({ page }: Visitor, group: string, name: string) =>
  page.getByRole('group', { name: group }).getByLabel(name, { exact: true }).check();

async function enter(who: Visitor, name: string): Promise<void> {
  await who.page.getByLabel("What's your name?").fill(name);
  await who.button('Join the tournament').dblclick();
  await who.page.getByLabel("What's your name?").waitFor({ state: 'detached' });
}

async function create(token: string, terms: Partial<NewTournament>, names: string[]) {
  const request = { name: 'Cup', setups: [{ game: 'tictactoe' }], turn_seconds: 600, ...terms };
  const { id } = await server.call<Tournament>('/tournaments', token, request);
  const tokens: string[] = [];
  for (const name of names) {
    tokens.push(await server.guest(name));
    await server.call(`/tournaments/${id}/join`, tokens.at(-1), {});
  }
  return { id, tokens };
}

/** Makes the first legal move for each of `tokens` whenever it can, as a program that knows nothing of tournaments. */
function playFor(tokens: Set<string>): void {
  let isOn = true;
  async function moveAs(token: string) {
    const { items } = await server.call<Schemas['MatchList']>('/me/matches?status=playing', token);
    for (const { id } of items) {
      const { prompt, paused, setup, version } = await server.call<Match>(`/matches/${id}`, token);
      const move = prompt && { prompt: prompt.id, move: prompt.choices?.[0] };
      if (!move || paused) continue;
      // Reversi is long, so it is resigned after a few moves.
      if (setup.game === 'script' && version > 8) await server.call(`/matches/${id}/leave`, token, {});
      else await server.call(`/matches/${id}/moves`, token, move);
    }
  }
  const playing = (async () => {
    while (isOn) await Promise.all([sleep(100), ...[...tokens].map(moveAs)]);
  })();
  onTestFinished(() => ((isOn = false), playing));
}

test('an evening of three games is run from a phone, with one who is late and one who walks away', async () => {
  const [ana, bea, dani, eva] = [await visit(), await visit(), await visit(), await visit()];
  await ana.go('/');
  await link(ana, 'Host a tournament').click();
  await ana.page.getByLabel('Name', { exact: true }).fill(`Friday ${MARKUP}`);
  for (const [old, game] of [
    ['Wordle', 'Tic-tac-toe'],
    ['Crazy Eights', 'Reversi'],
  ] as const) {
    await ana.button(`${old}: change the game`).click();
    await ana.button(game).click();
  }
  await ana.page.getByLabel('I play too').check();
  await ana.page.getByLabel("What's your name?").fill('Ana');
  await ana.page.getByText('More options').click();
  await choose(ana, 'Time for a turn', '15 s');
  await choose(ana, 'Break between rounds', '10 s');
  await ana.page.getByLabel('A missed turn forfeits').check();
  await ana.page.getByLabel('A set number of rounds').check();
  await ana.sees('With 8 entrants: 4 rounds, about 18 min.');
  await ana.checkScreen('tournament-form');
  await ana.button('Create the tournament').dblclick();
  await ana.sees('A tournament needs at least two entrants.');
  const id = ana.page.url().split('/t/')[1] ?? '';

  // By the code, where a match's goes; by the link; and over the API.
  bea.expectErrors(new RegExp(`status of 404.*/matches/${id}$`));
  await bea.go('/pvp');
  await bea.page.getByLabel('Code or link').fill(`${id.slice(0, 5)} ${id.slice(5)}`.toUpperCase());
  await bea.page.keyboard.press('Enter');
  await enter(bea, MARKUP);
  await bea.sees("You're in.");
  await dani.go(`/t/${id}`);
  await enter(dani, 'Dani');
  await dani.page.goto('about:blank');
  const hal = await server.call<Schemas['Credentials']>('/players', undefined, {
    name: 'Hal',
    program: true,
  });
  await server.call(`/tournaments/${id}/join`, hal.token, {});
  await ana.sees('[program] Hal');
  await ana.checkScreen('tournament-waiting');
  await eva.go(`/t/${id}`);
  await goHome(bea);
  await link(bea, /Friday/).waitFor();

  const played = new Set([hal.token]);
  const handOver = async (...all: Visitor[]) => {
    for (const who of all) played.add((await who.token()) ?? '');
  };
  const inMatch = (game: string, ...all: Visitor[]) =>
    Promise.all(all.map(({ page }) => page.getByRole('heading', { name: game, level: 1 }).waitFor()));
  playFor(played);

  // Four entrants cannot play the four rounds planned.
  await handOver(ana, bea);
  await ana.button('Start with 3 rounds').click();
  await inMatch('Connect Four', ana, bea);
  await eva.sees('you play from the next round');
  await enter(eva, 'Eva');
  await eva.sees('You play from the next round.');
  await eva.page.getByLabel('Tables').check();
  await link(eva, /Dani.*Watch|Watch.*Dani/s).click();
  await eva.sees('You are watching');

  await expect.poll(async () => (await see(id)).in_break).toBe(true);
  await server.call(`/tournaments/${id}/pause`, await ana.token(), {});
  for (const who of [ana, bea, eva]) await hall(who).getByText('The host has paused').waitFor();
  await bea.page.reload();
  await bea.sees(/^You meet .* next\.$/);
  await rowOf(bea, 'Ana').waitFor();
  expect(await rowOf(bea, 'Dani').innerText()).toContain('absent');
  expect(await rowOf(bea, 'Eva').innerText()).toContain('came late');
  expect(await rowOf(bea, MARKUP).innerText()).toContain('you');
  expect(await bea.page.locator('img[src=x]').count()).toBe(0);
  await bea.checkScreen('tournament-break');

  // The second round is played by hand.
  played.clear();
  played.add(hal.token);
  await ana.button('Resume the tournament').click();
  await bea.sees(/Round 2 starts in 0:\d\d/);
  await inMatch('Tic-tac-toe', ana, bea, eva);
  await bea.page.reload();
  await Promise.all(
    [ana, bea, eva].map(async (who) => {
      await who.playToEnd(async ({ prompt }) => {
        const { cell } = prompt?.choices?.[0]?.action as { cell: string };
        await who.page.locator(`[data-cell=${cell}]`).click();
      });
      await link(who, /Back to the standings in \d s/).waitFor();
      expect(await who.button('Play again').count()).toBe(0);
    }),
  );
  await server.call(`/tournaments/${id}/pause`, await ana.token(), {});
  await eva.page.reload();
  await dani.page.goto(server.url);
  await link(dani, /Friday/).click();
  await dani.button("I'm back").click();
  await dani.sees(/You meet .* next|You have a bye in the next/);
  await hall(eva).waitFor();

  await handOver(ana, bea, dani, eva);
  await ana.button('Resume the tournament').click();
  await expect.poll(async () => (await see(id)).status).toBe('finished');
  for (const who of [ana, bea, dani, eva]) await who.sees(/Your place: \d of 5|You have won the tournament/);
  const { standings, ending } = await see(id);
  const roundsOf = (name: string) =>
    standings.find((row) => row.name === name)?.results.map((it) => it !== null);
  expect([ending, roundsOf('Eva'), roundsOf('Dani')]).toEqual([
    'played',
    [false, true, true],
    [true, false, true],
  ]);

  // What each round adds comes to the server's figure.
  const late = standings.find(({ name }) => name === 'Eva');
  const read = (text: string) => {
    const [, whole = '', part = ''] = /(\d*)([¼½¾]?)$/.exec(text.trim()) ?? [];
    return Number(whole) + ['', '¼', '½', '¾'].indexOf(part) / 4;
  };
  for (const [index, figure] of (['buchholz', 'sonneborn_berger', 'wins'] as const).entries()) {
    await rowOf(ana, 'Eva')
      .getByRole('button')
      .nth(index + 2)
      .click();
    const adds = (await ana.page.locator('dialog td:last-child').allInnerTexts()).map(read);
    const total = adds.pop();
    const expected = late?.tiebreaks[figure];
    expect([adds.length, adds.reduce((sum, it) => sum + it), total]).toEqual([3, expected, expected]);
    if (!index) await ana.checkScreen('tournament-explanation');
    await ana.page.keyboard.press('Escape');
  }
  await ana.page.getByLabel('Cross-table').check();
  await ana.sees('Bye');
  await ana.checkScreen('tournament-cross-table');
  const [file] = await Promise.all([ana.page.waitForEvent('download'), ana.button(/CSV/).click()]);
  expect(readFileSync(await file.path(), 'utf8')).toContain(MARKUP);
});

test('a projector shows a knockout from its code to its podium', async () => {
  const room = await visit({ viewport: DESKTOP, locale: 'es' });
  const host = await room.signUp('Host');
  const names = ['Ana', 'Bea', 'Carlos', 'Dani', MARKUP];
  const { id, tokens } = await create(host, { format: 'knockout', break_seconds: 0 }, names);
  await room.go(`/t/${id}`);
  await link(room, 'Vista de proyector').click();
  await room.sees('5 participantes');
  await room.sees(id.slice(0, 5));
  await room.press(room.button('Empezar el torneo'));

  const round = (name: string) => room.page.getByRole('list', { name, exact: true }).getByRole('listitem');
  await room.sees('Queda 1 mesa en juego');
  expect(await round('Cuartos de final').filter({ hasText: 'Descansa' }).count()).toBe(3);
  expect(await round('Semifinales').allInnerTexts()).toEqual([
    expect.stringContaining('Ana'),
    expect.stringMatching(/Bea\s+Carlos/),
  ]);
  await room.checkScreen('tournament-bracket');

  // Its host watches a table like anyone else.
  await link(room, /Mirar/).click();
  await room.sees('Estás mirando');
  expect(await room.button(/Pausar|Cancelar|Abandonar/).count()).toBe(0);

  playFor(new Set(tokens));
  await link(room, /Vuelves a la clasificación/).waitFor();
  const podium = round('Podio');
  await expect.poll(() => podium.count()).toBe(3);
  const [first, second, ...thirds] = (await see(id)).standings.slice(0, 4).map(({ name }) => name);
  await room.sees(`¡${first} gana el torneo!`);
  const steps = await podium.allInnerTexts();
  expect(steps.map((text) => text.split(/\n+/).slice(0, -1))).toEqual([[first], [second], thirds]);
  expect(await room.page.locator('img[src=x]').count()).toBe(0);
  await room.checkScreen('tournament-podium');
});

test('with no socket, a player is taken from a menu to their match, and hears of a pause and a removal', async () => {
  const [host, bea] = [await visit(), await visit()];
  const terms = { format: 'round_robin', visibility: 'public', legs: 2 } as const;
  const { id } = await create(await host.signUp('Host'), terms, ['Carlos']);
  await blockSockets(bea);
  await bea.go('/');
  await bea.page.getByRole('list', { name: 'Public tournaments' }).getByRole('link').click();
  await enter(bea, 'Bea');
  await goHome(bea);
  await link(bea, 'Settings').click();

  // A match's address with a tournament's code leads to it.
  host.expectErrors(/status of 404.*\/matches\//);
  await host.go(`/m/${id}`);
  await host.button('Add a bot').click();
  await host.button('Easy').click();
  await host.button('Remove Carlos').click();
  await host.button('Remove').click();
  await host.page.getByText('Carlos').first().waitFor({ state: 'detached' });
  await host.button('Start the tournament').dblclick();
  expect(await bea.awaitTurn()).toBe(true);
  expect((await see(id)).paused).toBe(false);
  expect(await bea.button('Pause').count()).toBe(0);

  await host.button('Pause the tournament').click();
  await bea.sees('The host has paused the tournament.');
  await link(bea, 'Standings').click();
  await bea.sees('You are playing Bot (Easy).');
  await host.press(host.button('Resume the tournament'));
  await bea.sees('Round 1 of 1');
  await link(bea, 'Go to your match').waitFor();

  await host.press(rowOf(host, 'Bea').getByRole('button').first());
  await host.button('Remove Bea').click();
  await host.button('Remove').click();
  await bea.sees('The host has removed you from the tournament.');
  expect(await bea.button("I'm back").count()).toBe(0);
  await host.sees('The tournament is over.');
  await host.page.getByLabel('Cross-table').check();
  expect(await rowOf(host, 'Bot').getByRole('cell').allInnerTexts()).toEqual(['', '2', '2']);
});

test('a match that is over before its page has loaded still leads back to the standings', async () => {
  const ana = await visit();
  const host = await ana.signUp('Ana');
  const { id, tokens } = await create(host, { format: 'knockout' }, ['Bea']);
  await ana.go(`/t/${id}`);
  await ana.button('I play too').click();
  await ana.endTaps();
  await enter(ana, 'Ana');
  await ana.page.route('**/assets/MatchPage*.js', async (route) => {
    await server.call(`/matches/${ana.page.url().split('/m/')[1]}/leave`, tokens[0], {});
    await route.fallback();
  });
  await ana.press(ana.button('Start the tournament'));
  await link(ana, /Back to the standings in/).waitFor();
  await ana.sees('You have won the tournament!');

  // Whoever only looks at an old match is left there.
  await ana.page.getByLabel('Bracket').check();
  await link(ana, /Bea/).click();
  expect(await link(ana, /Back to the standings/).innerText()).toBe('Back to the standings');
});

test("a contest's preset and a game's options reach the server, across a reload of the form", async () => {
  const host = await visit();
  await host.go('/host');
  await choose(host, 'Kind', 'Contest of programs');
  await host.button('Add a game').click();
  await host.button('Blackjack').click();
  await host.button('Options of Blackjack').click();
  await host.page.getByRole('dialog').getByRole('spinbutton', { name: 'Hands' }).fill('7');
  await host.page.keyboard.press('Enter');
  await host.button('Done').click();
  await host.page.reload();
  await host.button('Create the tournament').click();
  await hall(host).waitFor();
  expect(await see(host.page.url().split('/t/')[1] ?? '')).toMatchObject({
    name: 'Contest of programs',
    format: 'round_robin',
    legs: 10,
    turn_seconds: 1,
    forfeit_on_timeout: true,
    setups: [{ game: 'connect_four' }, { game: 'blackjack', options: { hands: 7 } }],
  });
});

test('one outlasts a killed server, is called off after a question, and a wrong code says so', async () => {
  const host = await visit();
  const { id } = await create(await host.signUp('Host'), { format: 'swiss' }, []);
  await host.go(`/t/${id}`);
  await host.sees('0 entrants');
  host.expectErrors(/net::ERR_|WebSocket/);
  await server.kill();
  await host.sees('Connection lost');
  await server.start();
  await server.call(`/tournaments/${id}/join`, await server.guest('Bea'), {});
  await host.sees('1 entrant');

  await host.button('Call off the tournament').click();
  await host.button('Back').click();
  expect((await see(id)).status).toBe('waiting');
  await host.button('Call off the tournament').click();
  await host.page.getByRole('dialog').getByRole('button', { name: 'Call off' }).click();
  await host.sees('The host has called off the tournament.');

  host.expectErrors(/status of 404.*\/tournaments\//);
  await host.go('/t/7k3m9x2qfa');
  await host.sees('There is no tournament with that code.');
});
