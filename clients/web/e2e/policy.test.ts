import { expect, test } from 'vitest';
import { DESKTOP, useTapete } from './harness';

const { server, visit } = useTapete();

test('the API page works under its content security policy', async () => {
  const reader = await visit({ viewport: DESKTOP });
  await reader.go('/docs');
  const operation = reader.page.locator('#operations-catalogue-list_games');
  await operation.getByRole('button').first().click();
  await operation.getByRole('button', { name: 'Try it out' }).click();
  await operation.getByRole('button', { name: 'Execute' }).click();
  await operation.locator('.live-responses-table').getByText('crazy_eights').first().waitFor();
  expect(await operation.evaluate((it) => getComputedStyle(it).borderTopStyle)).toBe('solid');
});

test.each(['/', '/docs'])('a script that gets into %s does not run', async (path) => {
  const reader = await visit();
  reader.expectErrors(/Content Security Policy/);
  await reader.go(path);
  const title = await reader.page.evaluate(() => {
    const script = Object.assign(document.createElement('script'), { text: 'document.title = "taken"' });
    document.head.append(script);
    return document.title;
  });
  expect([title, reader.page.url()]).toEqual([expect.stringContaining('Tapete'), server.url + path]);
});

test('the icon is where a browser looks for it when a page names none', async () => {
  const reader = await visit();
  await reader.go('/');
  const width = await reader.page.evaluate(async () => {
    // Playwright drops a routed request whose address ends in the icon's name.
    const icon = Object.assign(new Image(), { src: '/favicon.ico?' });
    await icon.decode();
    return icon.naturalWidth;
  });
  expect(width).toBe(48);
});
