import { preview } from 'vite';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import type { Match } from '../src/api/types';
import { openFirefox, openWebKit } from './engines';
import { Server } from './server';

const server = new Server();
beforeAll(() => server.start());
afterAll(() => server.remove());

/** These browsers' requests cannot be routed, so a fresh build is served from an address of its own. */
async function address(): Promise<string> {
  if (!process.env.SITE) return server.url;
  const site = await preview({
    configFile: false,
    build: { outDir: process.env.SITE },
    preview: { host: '127.0.0.1', port: 0, proxy: { '/api/': { target: server.url, ws: true } } },
  });
  onTestFinished(() => site.close());
  return new URL(site.resolvedUrls?.local[0] ?? '').origin;
}

const WATCH_ERRORS = `void (
  window.faults = [],
  addEventListener('error', (it) => faults.push(it.message)),
  addEventListener('unhandledrejection', (it) => faults.push(String(it.reason))),
  console.error = (it) => faults.push(String(it))
)`;

test.each([
  ['Firefox', openFirefox],
  ['WebKitGTK', openWebKit],
])('%s plays a match, and has the same player after its storage is cleared', async (_, open) => {
  const url = await address();
  const { go, click, read } = await open(server.folder);
  const ofMatch = (key: string) => read(`document.querySelector('.match')?.dataset.${key}`);
  const player = async () =>
    JSON.parse(String(await read("localStorage.getItem('tapete.player')"))) as {
      id?: string;
      token?: string;
    };
  const text = () => read('document.body.innerText');

  await go(url);
  await read(WATCH_ERRORS);
  await click('a[href^="/new/tictactoe"]');
  await click('form button.primary');
  await expect.poll(() => ofMatch('status')).toBe('playing');
  for (;;) {
    await expect
      .poll(async () => [await ofMatch('canMove'), await ofMatch('status')])
      .not.toEqual(['false', 'playing']);
    if ((await ofMatch('status')) !== 'playing') break;
    const version = await ofMatch('version');
    // So that the next click is not taken for half a double one.
    await read('document.body.click()');
    await click('[data-cell][aria-disabled=false]');
    await expect.poll(() => ofMatch('version')).not.toBe(version);
  }

  const [path, { id, token }] = [String(await read('location.pathname')), await player()];
  const { result, you } = await server.call<Match>(path.replace('/m/', '/matches/'), token);
  const outcome = result?.seats[you ?? -1]?.outcome;
  expect(outcome).toBeDefined();
  const verdict = { won: /You win!/, lost: / wins!|You lose/, drawn: /It's a draw/ }[outcome ?? 'drawn'];
  await expect.poll(text).toMatch(verdict);
  expect(await read('window.faults')).toEqual([]);

  await go(`${url}/licenses.txt`);
  await read('localStorage.clear()');
  await go(url + path);
  await expect.poll(player).toMatchObject({ id, token });
});
