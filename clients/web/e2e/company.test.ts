import { expect, test } from 'vitest';
import type { NewMatch } from '../src/api/types';
import { DESKTOP, useTapete, type Visitor } from './harness';

const HTML = '<img src=x onerror=alert(1)>';

const { server, visit } = useTapete();
const setup = { game: 'tictactoe' } as const;
const duel: NewMatch = { setup, seats: [{ kind: 'me' }, { kind: 'open' }], turn_seconds: 0 };

const seat = ({ page }: Visitor, name: string) =>
  page.getByRole('list', { name: 'Players' }).getByRole('button', { name }).first();

async function sitWith(host: Visitor, guest: Visitor, name: string): Promise<void> {
  await guest.signUp(name);
  await guest.go(host.page.url());
  await guest.button('Take a seat').click();
  await seat(host, name).waitFor();
}

async function fillIn({ page }: Visitor, label: string, text: string): Promise<void> {
  await page.getByRole('textbox', { name: label, exact: true }).fill(text);
  await page.keyboard.press('Enter');
}

test('chat has a history, an unread mark, mutes and a switch, and names and messages stay text', async () => {
  const [ana, bea, eva] = [
    await visit({ viewport: DESKTOP }),
    await visit(),
    await visit({ viewport: DESKTOP }),
  ];
  await ana.startMatch(duel);
  await fillIn(ana, 'Write a message', 'Anyone there?');
  await sitWith(ana, bea, 'Bea');
  await bea.button('Chat: 1 unread').waitFor();
  await fillIn(ana, 'Write a message', HTML);
  await bea.button('Chat: 2 unread').waitFor();
  await bea.checkScreen('chat-unread');

  await seat(bea, 'Bea').click();
  await fillIn(bea, 'Name', HTML);
  await seat(ana, HTML).waitFor();
  await bea.button(/^Chat/).click();
  await bea.sees('Anyone there?');
  await fillIn(bea, 'Write a message', '=1+1');
  await ana.sees('=1+1');
  await ana.checkScreen('chat');
  await bea.checkScreen('chat-sheet');

  await eva.go(ana.page.url());
  await eva.sees('=1+1');
  await ana.sees('1 watching');
  expect(await eva.page.getByRole('textbox').count()).toBe(0);
  for (const { page } of [ana, bea, eva]) expect(await page.locator('img[src=x]').count()).toBe(0);

  await bea.page.getByRole('dialog').getByRole('button', { name: 'Ana' }).first().click();
  await bea.button('Mute Ana').click();
  await bea.page.getByRole('dialog').getByText('Anyone there?').waitFor({ state: 'detached' });
  await bea.page.getByText('Muted: 1').click();
  await bea.button('Unmute Ana').click();
  await bea.sees('Anyone there?');

  await ana.page.getByRole('switch', { name: 'Allow chat' }).uncheck();
  await bea.page.getByRole('textbox').waitFor({ state: 'detached' });
});

test('the creator removes someone and seats a bot, and hears who drops and who leaves', async () => {
  const [ana, bea, eva] = [await visit(), await visit(), await visit()];
  const open = { kind: 'open' } as const;
  await ana.startMatch({ setup: { game: 'pucherin' }, seats: [{ kind: 'me' }, open, open], turn_seconds: 0 });
  await ana.sees('tapete --host 0.0.0.0');
  await ana.checkScreen('waiting-on-loopback');
  await sitWith(ana, eva, 'Eva');
  await seat(ana, 'Eva').click();
  await ana.checkScreen('seat');
  await ana.button('Remove from the table').click();
  await eva.page.getByRole('heading', { name: 'The host has removed you' }).waitFor();
  expect(await eva.button('Take a seat').count()).toBe(0);
  await eva.checkScreen('removed');
  await eva.button('Chat').click();
  await eva.page.getByRole('dialog').locator('.help').getByText('The host has removed you').waitFor();
  expect(await eva.page.getByRole('textbox').count()).toBe(0);

  await sitWith(ana, bea, 'Bea');
  await seat(ana, 'Open seat').click();
  await ana.button('Hard').click();
  await ana.awaitTurn();
  expect((await ana.match()).seats).toMatchObject([{ name: 'Ana' }, { name: 'Bea' }, { level: 'hard' }]);

  await ana.page.getByRole('img', { name: 'connected', exact: true }).waitFor();
  await bea.go('about:blank');
  await ana.sees('Bea is no longer connected.');
  await bea.page.goBack();
  await bea.button('Leave the match').click();
  await bea.button('Leave').click();
  await ana.sees('Bea has left the match.');
});

test('a quick match waits in the live lobby, ends on walking away, and offers a bot', async () => {
  const [ana, bea] = [await visit(), await visit()];
  await Promise.all([ana.go('/pvp'), bea.go('/pvp')]);
  await bea.sees('No public match is waiting');
  await ana.button('Connect Four').click();
  await ana.sees('Looking for a rival…');
  await ana.checkScreen('seeking');
  await bea.sees('1 of 2 seats');
  await ana.page.goBack();
  await bea.sees('No public match is waiting');

  await ana.button('Connect Four').click();
  await ana.button('Play a bot instead').click();
  await ana.awaitTurn();
  await bea.page.getByRole('link', { name: 'Watch' }).click();
  await bea.sees('You are watching');
});

test('my matches that await me come first, and a local seat is renamed by a click', async () => {
  const ana = await visit();
  const seats = [{ kind: 'me' }, { kind: 'local', name: 'Bea' }, { kind: 'open' }] as const;
  await ana.startMatch({ ...duel, setup: { game: 'pucherin' }, seats: [...seats] });
  await server.call(`/matches/${(await ana.match()).id}/join`, await server.guest('Eva'), {});
  await seat(ana, 'Bea').click();
  await fillIn(ana, 'Name', 'Beatriz');
  await seat(ana, 'Beatriz').waitFor();
  await ana.go('/new/wordle/online');
  await ana.button('Create the match').click();
  await ana.page.locator('.match').waitFor();
  await ana.go('/');
  const links = ana.page.locator('main a[href^="/m/"]');
  await expect.poll(() => links.allInnerTexts()).toEqual(['Your turn', 'Continue']);
  expect(await ana.page.title()).toContain('Your turn');
  await ana.sees('Ana, Beatriz');
  await ana.checkScreen('my-matches');
});
