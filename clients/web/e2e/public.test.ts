import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { goPublic } from './caddy';
import { DESKTOP, useTapete } from './harness';
import { deliver, setHidden, startPushService } from './push';
import { Terminal } from './terminal';

const { visit } = useTapete({ flags: ['--ignore-certificate-errors'] });

test.each([
  ['SQLite', 1],
  ['two nodes', 2],
])('behind Caddy, on %s, a guest is invited, moves, is called, is banned and stays out', async (_, nodes) => {
  const service = await startPushService();
  const site = await goPublic(nodes, service.url);
  onTestFinished(() => Promise.all([site.stop(), service.close()]));
  const visitors = [];
  const open = async (options = {}) => {
    const visitor = await visit({ serviceWorkers: 'allow', ...options }, site);
    visitor.expectErrors(/status of 40[13]/);
    return visitors[visitors.push(visitor) - 1];
  };
  const invite = async () => (await site.operate('players', 'invite')).split('\n')[1];
  const comeIn = async (visitor, link, name) => {
    await visitor.go(link);
    await visitor.page.getByLabel(/name|llamas/).fill(name);
    await visitor.page.keyboard.press('Enter');
  };

  const marta = await open({ viewport: DESKTOP });
  await comeIn(marta, await invite(), 'Marta');
  await marta.sees('Pick a game');
  await site.operate('players', 'promote', /^p\w{12}/m.exec(await site.operate('players', 'list'))[0]);
  await marta.page.reload();
  await marta.page.getByRole('link', { name: 'Moderation' }).click();
  await marta.page.getByRole('radio', { name: 'Invitations' }).check();
  await marta.page.getByRole('radio', { name: '5', exact: true }).check();
  await marta.button('Make an invitation').click();
  const linkOn = async ({ page }) => {
    const field = page.getByRole('dialog').getByRole('textbox');
    await expect.poll(() => field.inputValue()).toContain(`${site.url}/`);
    return field.inputValue();
  };
  const invitation = await linkOn(marta);
  expect((await marta.page.request.get(`${site.url}/metrics`, { ignoreHTTPSErrors: true })).status()).toBe(
    404,
  );

  const phone = await open({ locale: 'es' });
  await phone.go('/');
  await phone.sees('A este servidor se entra con invitación');
  await comeIn(phone, invitation, 'Leo');
  await phone.page.getByRole('link', { name: 'Ajustes' }).click();
  await phone.page.getByRole('link', { name: 'Cuenta' }).click();
  await phone.button('Jugar en otro dispositivo').click();
  const laptop = await open({ viewport: DESKTOP });
  await service.serve(laptop);
  await laptop.go(await linkOn(phone));
  await laptop.button('Play as Leo').click();
  await laptop.page.getByRole('link', { name: 'Settings' }).click();
  const subscribed = laptop.page.waitForResponse(
    (it) => it.request().method() === 'PUT' && it.url().endsWith('/me/push'),
  );
  await laptop.page.getByRole('switch', { name: 'Notices' }).check();
  expect((await subscribed).status()).toBe(200);
  await phone.page.goto('about:blank');
  await setHidden(laptop, true);

  copyFileSync(site.authority, join(site.folder, 'ca.crt'));
  const bea = new Terminal(site.folder, await invite());
  onTestFinished(() => bea.close());
  await bea.sees("What's your name?");
  bea.press('Bea\r');
  await bea.follow(
    'New PVP game',
    'Who is here',
    'Leo',
    'Challenge',
    'Tic-tac-toe',
    'Clock',
    '1 day',
    'Send',
  );
  await expect.poll(() => service.notices).toMatchObject([{ text: 'Bea challenges you to Tic-tac-toe.' }]);
  await expect
    .poll(await deliver(laptop, service.notices[0]))
    .toEqual(['Bea challenges you to Tic-tac-toe.']);
  await setHidden(laptop, false);
  await laptop.page.getByRole('link', { name: 'Bea challenges you' }).click();
  await laptop.button('Accept').click();

  const beaMarks = async (cell) => {
    await bea.sees('Your turn');
    bea.press(`${cell}\r`);
    await laptop.awaitTurn();
  };
  const leoMarks = async (cell) => {
    await laptop.move(() => laptop.page.locator(`[data-cell=${cell}]`).click());
    await bea.sees(`Leo marks ${cell}`);
  };
  await beaMarks('a1');
  await leoMarks('b1');
  await setHidden(laptop, true);
  await beaMarks('a2');
  await expect.poll(() => service.notices.map(({ kind }) => kind)).toEqual(['challenge', 'turn']);
  await setHidden(laptop, false);
  await leoMarks('b2');
  await beaMarks('a3');
  await bea.sees('You win!');
  await laptop.page.getByLabel('Write a message').fill('Cheat!');
  await laptop.page.keyboard.press('Enter');
  await bea.sees('Cheat!');

  await marta.go(laptop.page.url());
  await marta.page.getByRole('group', { name: 'Messages' }).getByRole('button', { name: 'Leo' }).click();
  await marta.button('Report').click();
  await marta.button('Send the report').click();
  await marta.sees('The report has been sent');
  await marta.go('/moderation');
  await marta.sees('Cheat!');
  await marta.button('Ban').click();
  await marta.page.getByRole('dialog').getByRole('button', { name: 'Ban' }).click();

  await laptop.sees('has banned you');
  expect(await laptop.page.locator('.match').count()).toBe(0);
  await phone.go(site.url);
  await phone.sees('te ha expulsado');
  const another = await open();
  await comeIn(another, invitation, 'Not Leo');
  await another.sees('That invitation is mistyped, used up, expired or revoked.');
  expect(service.notices).toHaveLength(2);
  await Promise.all(visitors.map(({ page }) => page.goto('about:blank')));
});
