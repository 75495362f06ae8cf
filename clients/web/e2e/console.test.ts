import { expect, test } from 'vitest';
import type { ViewOf } from '../src/api/types';
import { seatAll } from './duel';
import { QUICK, useTapete, type Visitor } from './harness';

const { server, visit } = useTapete();

test('the console starts a match and plays it in step with the board', async () => {
  const ana = await visit();
  ana.page.on('dialog', (popUp) => ana.errors.push(`a pop-up: ${popUp.message()}`));
  await ana.go('/');
  await ana.command('myname Eva');
  await ana.reads('You are now Eva.');
  await ana.command('game tic');
  await ana.button('Start').waitFor();
  await ana.command('newgame 3');
  await ana.reads('from 2 to 2');
  await ana.command('newgame 2');
  await ana.awaitTurn();
  await ana.move(() => ana.command('2B'));
  await ana.button('B2, Eva').waitFor();
  await ana.command('b2');
  await ana.reads('That move is not allowed.');
  await ana.command('setname 2 Bea');
  await ana.reads('Your turn, Bea');
  await ana.command('setname 3 Leo');
  await ana.reads('Seat 3 is not played at this device.');
  await ana.move(() => ana.button('A1, empty').click());
  await ana.reads('Bea marks A1.');
  await ana.command('commands');
  await ana.checkScreen('console');
  await ana.command('/leave');
  await ana.command('yes');
  await ana.reads('Everyone left, so there is no result.');
  await ana.command('rematch');
  await ana.page.locator('.match[data-can-move=true]').waitFor();
  expect((await ana.match()).seats.map(({ name }) => name)).toEqual(['Bea', 'Eva']);
});

test('it throws one die or both, and takes hints and undo', async () => {
  const ana = await visit();
  await ana.startMatch({ ...QUICK, setup: { game: 'pucherin' }, seats: [{ kind: 'me' }] });
  const view = async () => (await ana.match()).table?.view as ViewOf<'pucherin'>;
  await ana.move(() => ana.command('throwdice'));
  expect(await view()).toMatchObject({ throws: 0, first_die: expect.any(Number) });
  await ana.reads(`Ana throws one die: ${(await view()).first_die}.`);
  await ana.move(() => ana.command('throwdice'));
  await ana.move(() => ana.command('throwdices'));
  expect(await view()).toMatchObject({ throws: 2, first_die: null });
  await ana.move(() => ana.command('undo'));
  expect((await view()).throws).toBe(1);
  await ana.command('hint');
  await ana.reads('Hint: ');
  await ana.command('automode 2');
  await ana.sees('You are watching');
  await ana.command('leave');
  await ana.command('y');
  await ana.reads('The match was cancelled.');
});

test('two people who ask for a quick match meet, count each other and chat', async () => {
  const [ana, bea] = [await visit(), await visit()];
  for (const [name, visitor] of Object.entries({ Ana: ana, Bea: bea })) {
    await visitor.go('/new/tictactoe');
    await visitor.command(`online ${name}`);
    await visitor.page.locator('.match').waitFor();
  }
  await ana.awaitTurn();
  expect((await ana.match()).seats.map(({ name }) => name)).toEqual(['Ana', 'Bea']);
  await ana.page.getByRole('img', { name: 'connected', exact: true }).waitFor();
  await ana.command('chat <i>good luck</i>');
  await bea.reads('Ana: <i>good luck</i>');
  await bea.command('players');
  await bea.reads('2 online');
});

test('it gives help and rules in either language, and asks before leaving', async () => {
  const ana = await visit();
  const log = ana.page.getByRole('log', { name: 'Console' });
  await ana.go('/');
  await ana.command('reglas pucherín');
  await ana.reads('Fifty chips are shared out.');
  await ana.startMatch({ ...QUICK, setup: { game: 'pucherin' }, seats: [{ kind: 'me' }] });
  for (const word of ['help', 'ayuda', 'Órdenes', 'rules', '/rules']) await ana.command(word);
  await expect.poll(() => log.getByText('Rules of Pucherín').count()).toBe(2);
  expect(await log.getByText('botmode N').count()).toBe(3);
  await ana.command('abandonar');
  await ana.reads('Leave the match?');
  await ana.command('no');
  await ana.reads('You stay.');
  await ana.command('leave');
  await ana.move(() => ana.command('dados'));
  await ana.command('yes');
  await ana.reads('That move is not allowed.');
  expect((await ana.match()).status).toBe('playing');
  await ana.command('abandonar');
  await ana.move(() => ana.command('sí'));
  expect((await ana.match()).status).not.toBe('playing');
});

test('quitting keeps the match: paused if it has no other person, and else going on', async () => {
  const [ana, bea] = [await visit(), await visit()];
  await ana.startMatch({ setup: { game: 'pucherin' }, seats: [{ kind: 'me' }] });
  await ana.command('salir');
  await ana.page.getByRole('listitem').getByText('Paused').waitFor();

  const guests: [Visitor, string][] = [
    [ana, 'Ana'],
    [bea, 'Bea'],
  ];
  await seatAll(server, guests, { turn_seconds: 0 });
  await ana.command('quit');
  await ana.reads('The match goes on without you.');
  await ana.page.getByRole('link', { name: "It's your turn at Tic-tac-toe." }).waitFor();
  expect(await bea.match()).toMatchObject({ status: 'playing', paused: null });
});

test('a command that may be a guess is one, unless it follows a slash', async () => {
  const ana = await visit();
  await ana.startMatch({ ...QUICK, setup: { game: 'wordle' }, seats: [{ kind: 'me' }] });
  await ana.move(() => ana.command('salir'));
  await ana.reads('For the command, type /salir.');
  await ana.command('/ayuda');
  await ana.reads('botmode N');
  expect(((await ana.match()).table?.view as ViewOf<'wordle'>).guesses).toMatchObject([{ word: 'salir' }]);
});

test('it opens a daily puzzle, and its review once it is over', async () => {
  const ana = await visit({ locale: 'es' });
  await ana.go('/');
  const type = async (line: string) => {
    await ana.page.getByRole('textbox').last().fill(line);
    await ana.page.keyboard.press('Enter');
  };
  await ana.button('Consola').click();
  await type('diario sudoku');
  await ana.sees('Los pasatiempos son: wordle_es');
  await type('diario wordle difícil');
  await ana.awaitTurn();
  expect((await ana.match()).setup).toMatchObject({ options: { language: 'es', hard_mode: true } });
  await type('/analizar');
  await ana.sees('Eso es para una partida terminada.');
  await ana.move(() => type('fresa'));
  await type('/abandonar');
  await type('sí');
  await ana.page.locator('.match[data-status=finished]').waitFor();
  await type('analizar');
  await ana.page.locator('[data-verdict]').waitFor();
});
