import { expect, test } from 'vitest';
import type { ActionOf, ViewOf } from '../../src/api/types';
import { QUICK, useTapete, type Visitor } from '../harness';

const { visit } = useTapete();

async function type(visitor: Visitor, word: string): Promise<void> {
  await visitor.page.keyboard.type(word);
  await visitor.page.keyboard.press('Enter');
}

test('a race is played to its end by touch, and its result spoils nothing', async () => {
  const ana = await visit({ permissions: ['clipboard-read', 'clipboard-write'] });
  const bot = { kind: 'bot', level: 'easy' } as const;
  await ana.startMatch({ ...QUICK, setup: { game: 'wordle' }, seats: [{ kind: 'me' }, bot, bot, bot] });
  const tap = async (word: string) => {
    for (const letter of word) await ana.page.locator(`[data-key=${letter}]`).tap();
    await ana.button('Enter').tap();
  };
  await ana.move(() => tap('señas'));
  await ana.move(() => tap('motor'));
  await ana.sees('4 attempts left');
  expect(await ana.page.locator('[data-key][data-mark]').count()).toBe(8);
  await ana.checkScreen('wordle');

  const match = await ana.playToEnd(async () => tap((await ana.hint<ActionOf<'wordle'>>()).word));
  const { answer, guesses } = match.table?.view as ViewOf<'wordle'>;
  await ana.sees(`The word was ${answer?.toUpperCase()}.`);
  await ana.checkScreen('wordle-end');
  await ana.button('Copy the result').tap();
  const shared = (await ana.page.evaluate(() => navigator.clipboard.readText())).split('\n');
  expect(shared.shift()).toMatch(`Tapete Wordle ${guesses.length}/6`);
  expect(shared.join('')).toMatch(/^[🟩🟨⬛]+🟩{5}$/u);
});

test('a lone player types, is refused at no cost, and runs out of attempts', async () => {
  const ana = await visit();
  ana.expectErrors(/status of 422/);
  await ana.startMatch({
    setup: { game: 'wordle', options: { language: 'en', length: 7, attempts: 3 } },
    seats: [{ kind: 'me' }],
  });
  await ana.sees('No record yet');
  expect(await ana.page.locator('[data-key]').count(), 'English has no Ñ').toBe(26);
  await type(ana, 'walked;z');
  await ana.sees('That word is not in the dictionary.');
  await ana.sees('3 attempts left');
  await ana.page.keyboard.press('Backspace');
  await ana.page.keyboard.press('Backspace');
  await ana.move(() => type(ana, 'RS'));
  await ana.page.getByLabel('Colour-blind scheme').check();
  await ana.checkScreen('wordle-colour-blind');
  await ana.playToEnd(() => type(ana, 'letters'));
  await ana.sees('The word was not found.');
});

test('a match that is cut short shows its word', async () => {
  const ana = await visit();
  const seats = [{ kind: 'me' }, { kind: 'local', name: 'Bea' }] as const;
  await ana.startMatch({ ...QUICK, setup: { game: 'wordle' }, seats: [...seats] });
  await ana.button('Leave the match').tap();
  await ana.move(() => ana.button('Leave').tap());
  const { answer, ending } = (await ana.match()).table?.view as ViewOf<'wordle'>;
  expect(ending).toBeNull();
  await ana.page.locator('.answer', { hasText: `The word was ${answer?.toUpperCase()}.` }).waitFor();
  expect(await ana.page.locator('[data-key]').count()).toBe(0);
  await ana.checkScreen('wordle-cut-short');
});
