import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import type { Match, Schemas } from '../src/api/types';
import { logIn, PASSWORD, signUp, stored, submit } from './account';
import { useTapete, type Visitor } from './harness';
import { BINARY } from './server';

const { server, visit } = useTapete();

const DUEL = { setup: { game: 'tictactoe' }, seats: [{ kind: 'me' }, { kind: 'open' }], turn_seconds: 0 };

async function atAccount(): Promise<Visitor> {
  const who = await visit();
  who.expectErrors(/status of 40[0139]/);
  await who.go('/settings');
  await who.page.getByRole('link', { name: 'Account' }).click();
  return who;
}

async function signedUp(login: string): Promise<Visitor> {
  const who = await atAccount();
  await signUp(who, login);
  await who.sees(`You are logged in as ${login}.`);
  return who;
}

const operate = (...words: string[]) =>
  execFileSync(BINARY, ['players', ...words, '--data-dir', join(server.folder, 'data')], {
    cwd: server.folder,
  });

test('an account is made, used elsewhere, and logged out there by a new password', async () => {
  const home = await atAccount();
  const addresses: string[] = [];
  home.page.on('request', (request) => addresses.push(request.url()));
  home.page.on('websocket', (socket) => addresses.push(socket.url()));
  await signUp(home, 'ana', PASSWORD, 'a slip');
  await home.sees('The two passwords are not the same.');
  await signUp(home, 'ana', 'short');
  await home.sees('A password has at least 8 characters.');
  await home.checkScreen('account-guest');
  await signUp(home, 'Ana');
  await home.sees('You are logged in as ana.');
  const { id, name, token = '' } = await stored(home);

  const away = await atAccount();
  await signUp(away, 'ana');
  await away.sees('Someone else has that login.');
  await logIn(away, 'ana', 'a wrong guess');
  await away.sees('The login or the password is wrong.');
  await logIn(away, 'ana', PASSWORD);
  await away.sees(`Welcome back, ${name}.`);
  expect((await stored(away)).id).toBe(id);
  await away.sees(/^Chrome on/);
  await away.checkScreen('account');

  await home.go(`/m/${(await server.call<Match>('/matches', token, DUEL)).id}`);
  await home.page.locator('.match').waitFor();
  await away.button('Change the password').click();
  const change = (current: string) =>
    submit(away, 'Save', {
      'Current password': current,
      'New password': 'a better one',
      'Repeat the password': 'a better one',
    });
  await change('not that one');
  await away.sees('That is not your password.');
  await away.checkScreen('account-password');
  await change(PASSWORD);
  await away.sees('Your password has been changed.');

  await home.sees('You have been logged out');
  await home.checkScreen('account-logged-out');
  await home.page.getByRole('link', { name: 'Log in' }).click();
  await submit(home, 'Log in', { Password: 'a better one' });
  await home.sees('You are logged in as ana.');
  const again = await stored(home);
  await home.button('Log out').click();
  await home.sees('You have logged out.');
  expect((await stored(home)).token).toBeUndefined();
  await expect(server.call('/me', again.token)).rejects.toThrow('unauthorized');
  expect(addresses.filter((url) => url.includes(token) || /green|better/.test(url))).toEqual([]);
});

test('a token is shown once and revoked, and the player is deleted', async () => {
  const who = await signedUp('bea');
  await submit(who, 'New token', { 'What is it for?': '<b>Script</b>' });
  const token = await who.page.getByRole('dialog').locator('code').innerText();
  await who.checkScreen('account-token');
  expect((await server.call<Schemas['Account']>('/me/account', token)).login).toBe('bea');
  await who.button('Close').click();
  await who.button('Revoke <b>Script</b>').click();
  await who.sees('<b>Script</b> no longer has access.');
  await expect(server.call('/me', token)).rejects.toThrow('unauthorized');

  const { id } = await stored(who);
  await who.button('Delete my player').click();
  await who.checkScreen('account-delete');
  await submit(who, 'Delete for good', { 'Current password': PASSWORD });
  await who.sees('Your player has been deleted.');
  await expect(server.call(`/players/${id}/records`)).rejects.toThrow('not_found');
  expect(await who.page.evaluate(() => JSON.stringify(localStorage))).not.toContain('\\"bea\\"');
});

test('a ban is explained at the table, and ends when it is lifted', async () => {
  const who = await signedUp('troll');
  who.expectErrors(/status of 404.*\/records$/);
  const { token } = await stored(who);
  await who.go(`/m/${(await server.call<Match>('/matches', token, DUEL)).id}`);
  await who.page.locator('.match').waitFor();
  operate('ban', 'troll');
  await who.sees('has banned you');
  await who.page.locator('.match[data-status=abandoned]').waitFor();
  await who.checkScreen('account-banned');

  await who.go('/');
  await who.sees('has banned you');
  operate('unban', 'troll');
  await who.page.getByText('has banned you').first().waitFor({ state: 'detached' });
  expect((await stored(who)).token).toBe(token);
});

test('a program is labelled, and a deleted player loses the name', async () => {
  const hal = { name: 'Hal', program: true };
  const { token } = await server.call<Schemas['Credentials']>('/players', undefined, hal);
  const { id } = await server.call<Match>('/matches', token, { ...DUEL, visibility: 'public' });
  const who = await visit();
  await who.go('/pvp');
  await who.sees('[program] Hal');
  await who.go(`/m/${id}`);
  await who.page
    .getByRole('listitem')
    .filter({ hasText: /Hal\s*program/ })
    .waitFor();
  await who.checkScreen('account-program');
  await server.call('/me/delete', token, {});
  await who.sees('Former player');
  expect(await who.page.getByRole('main').innerText()).not.toContain('Hal');
});
