import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { DESKTOP, useTapete } from '../harness';

const { visit } = useTapete();
const keys = readdirSync(join(import.meta.dirname, '../../src/games')).filter(
  (name) => !name.includes('.') && name !== 'script',
);

test.each(keys)('%s starts from its form in Spanish, and a spectator watches its bots', async (key) => {
  const eva = await visit({
    locale: 'es',
    colorScheme: 'dark',
    viewport: DESKTOP,
    reducedMotion: 'no-preference',
  });
  await eva.go(`/new/${key}/watch`);
  await eva.button('Empezar').waitFor();
  await eva.checkScreen(`${key}-form`);
  await eva.button('Empezar').click();
  await eva.page.locator('.match:not([data-version="1"])').waitFor();
  expect(await eva.match()).toMatchObject({ setup: { game: key }, you: null });
  await eva.page.emulateMedia({ reducedMotion: 'reduce' });
  await eva.checkScreen(`${key}-watched`);
  // Bots that play on would take the processor from the tests that follow.
  await eva
    .button('Cancelar la partida')
    .evaluateAll((ifPlaying) => ifPlaying.forEach((button) => (button as HTMLElement).click()));
});
