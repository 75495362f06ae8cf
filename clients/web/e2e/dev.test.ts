import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { DESKTOP, useTapete } from './harness';
import { Server } from './server';

const { visit } = useTapete();

const HIGHER = readFileSync(
  join(import.meta.dirname, '../../../domain/src/games/script/tests/higher.js'),
  'utf8',
);

test('an author plays every seat, and each save replays the moves or shows what is wrong', async () => {
  const workbench = new Server();
  onTestFinished(() => workbench.remove());
  const file = join(workbench.folder, 'higher.js');
  writeFileSync(file, HIGHER);
  await workbench.develop(file);
  const ana = await visit({ viewport: DESKTOP }, workbench);
  const { page } = ana;
  const settled = (made: number) => page.locator(`.dev[data-made="${made}"][data-busy=false]`).waitFor();
  const hand = (name: string) => page.getByRole('region', { name }).locator('.place');
  const cards = (name: string) => hand(name).locator('.plain').allTextContents();

  await ana.go('/dev');
  await page.getByRole('group', { name: 'Seats' }).getByLabel('3').check();
  await hand('Seat 2').first().waitFor();
  await settled(0);
  expect(await cards('Spectator')).toEqual([]);
  const dealt = await cards('Seat 1');
  await hand('Seat 1').first().click();
  await settled(1);
  for (const made of [2, 3]) {
    await ana.button('Hinted move').click();
    await settled(made);
  }
  await ana.sees(/takes it with/);
  await ana.button('Undo').click();
  await settled(2);
  await page.getByRole('switch', { name: /data/ }).check();
  await ana.sees(`"laid":${dealt[0]}}`);

  writeFileSync(file, HIGHER.replace('Your hand', 'Your <i>cards</i>'));
  await ana.sees('Your <i>cards</i>');
  await ana.sees('words.en.hand has markup');
  await settled(2);
  expect(await cards('Seat 1')).toEqual(dealt.slice(1));
  await ana.checkScreen('dev');

  writeFileSync(file, HIGHER.replace('own.laid = Number(move);', "throw new Error('on purpose');"));
  await ana.sees(/For the game’s author, at line 20: .*on purpose/);
  writeFileSync(file, 'export default {');
  await page
    .getByRole('alert')
    .getByText(/SyntaxError/)
    .waitFor();
  await ana.checkScreen('dev-fault');

  writeFileSync(file, HIGHER);
  await ana.sees('Your hand');
  await settled(2);
  expect(await page.locator('.fault').count()).toBe(0);
  await ana.button('Restart').click();
  await settled(0);
  expect(await cards('Seat 1')).toEqual(dealt);
  await page.goto('about:blank');
});

test('an ordinary server has no such page', async () => {
  const ana = await visit();
  ana.expectErrors(/status of 404.*dev\.json/);
  await ana.go('/dev');
  await ana.sees('There is no page at this address.');
});
