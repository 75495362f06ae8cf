import { expect, test } from 'vitest';
import type { Match } from '../src/api/types';
import { PHONE, useTapete, type Visitor } from './harness';

// About noon there, so that the day does not turn during a test.
const offset = new Date().getUTCHours() - 12;
const { server, visit } = useTapete({
  settings: { TAPETE_DAILY_TIME_ZONE: `Etc/GMT${offset < 0 ? '' : '+'}${offset}` },
});

const guess = ({ page }: Visitor, word: string) => page.keyboard.type(`${word}\n`);

test('one tap opens the word of the day, whose result is shared, ranked and kept from others', async () => {
  const token = await server.guest('Ben');
  let spent = await server.call<Match>('/daily/wordle_en', token, {});
  spent = await server.call<Match>(`/matches/${spent.id}/leave`, token, {});
  const { answer } = spent.table?.view as { answer: string };

  const ana = await visit({ viewport: PHONE, permissions: ['clipboard-read', 'clipboard-write'] });
  await ana.signUp('Ana');
  await ana.go('/');
  const tile = ana.page.locator('[data-daily=wordle_en]');
  await tile.waitFor();
  await ana.checkScreen('daily-home');
  await tile.dblclick();
  await ana.awaitTurn();
  await ana.move(() => guess(ana, 'fjord'));
  await ana.page.reload();
  await ana.awaitTurn();
  await ana.move(() => guess(ana, answer));
  await ana.sees('It can be checked once its day is over.');
  await ana.checkScreen('daily-result');
  const own = new URL(ana.page.url()).pathname;

  await ana.page.getByRole('link', { name: 'Review' }).click();
  await ana.sees(/answers? (are|is) left of/);
  expect(await ana.button('Try again from here').count()).toBe(0);
  await ana.checkScreen('review-wordle');
  await ana.page.goBack();
  await ana.page.getByRole('link', { name: 'Standings' }).click();
  await ana.sees('You are 1 of 2.');
  await ana.sees('Streak: 1 day');
  await ana.checkScreen('daily-standings');
  await ana.button('Share your result').click();
  const shared = await ana.page.evaluate(() => navigator.clipboard.readText());
  expect(shared).toMatch(
    /^Tapete · Wordle in English · [\d-]{10}\n2\/6 · \d+:\d\d\n[🟩🟨⬛]{5}\n🟩{5}\nhttp\S+\/daily\/wordle_en$/u,
  );

  const eva = await visit();
  eva.expectErrors(/403/);
  for (const path of [own, `${own}/replay`]) {
    await eva.go(path);
    await eva.sees('a daily puzzle is only for its player');
  }
});

test('the Connect Four puzzle counts its moves down, in Spanish', async () => {
  const ana = await visit({ viewport: PHONE, locale: 'es' });
  await ana.go('/daily/connect_four');
  await ana.sees('Nadie lo ha terminado.');
  await ana.checkScreen('daily-page');
  await ana.button('Jugar').click();
  await ana.sees('Gana en 4 jugadas');
  await ana.checkScreen('daily-connect-four');
  await ana.playToEnd(() => ana.page.locator('[data-column][aria-disabled=false]').first().click());
  await ana.page.getByRole('link', { name: 'Clasificación' }).click();
  await ana.sees('Vas en el puesto 1 de 1.');
});
