import { join } from 'node:path';
import { chromium, type Browser, type BrowserContext, type BrowserContextOptions } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { findProgram } from './programs';
import { Server } from './server';
import { PHONE, Visitor } from './visitor';

export { DESKTOP, PHONE, type Visitor } from './visitor';

/** The browser takes this name for the test's server. Unlike `localhost`, it is as insecure as a LAN address. */
export const LAN_HOST = 'tapete.test';

/** Makes a match repeatable and quick: spread it into a `NewMatch`. */
export const QUICK = { practice: true, seed: 'e2e', bot_delay_ms: 0, turn_seconds: 0 };

// An ordinary browser is what players have. The headless shell is lighter, but never asks for an icon.
const CHROMIUMS = ['chromium', 'chromium-browser', 'google-chrome', 'chromium-headless-shell'];

/** Shows a fresh build of the client in place of the one in the binary, under the server's own headers. */
async function serveFrom(folder: string, context: BrowserContext, server: Server): Promise<void> {
  const headers = Object.fromEntries((await fetch(server.url)).headers);
  const policy = headers['content-security-policy'];
  await context.grantPermissions(['local-network-access']);
  await context.route(
    new RegExp(`^https?://[^/]+:${new URL(server.url).port}/(?!api/|docs$|dev\\.json$)`),
    (route) => {
      const { pathname } = new URL(route.request().url());
      const path = join(folder, pathname.includes('.') ? pathname : 'index.html');
      return route.fulfill({ path, headers: policy ? { 'content-security-policy': policy } : {} });
    },
  );
}

/** Gives a test file one server and one browser. `visit` opens a first-time visitor's phone, in English. */
export function useTapete({ settings = {}, flags = [] as string[] } = {}) {
  const server = new Server(settings);
  const visitors: Visitor[] = [];
  let browser: Browser | undefined;

  beforeAll(async () => {
    await server.start();
    const args = ['--no-proxy-server', `--host-resolver-rules=MAP ${LAN_HOST} 127.0.0.1`, ...flags];
    browser = await chromium.launch({ executablePath: findProgram('CHROMIUM', CHROMIUMS), args });
  });

  afterEach(async ({ task }) => {
    const gone = visitors.splice(0);
    if (task.result?.state === 'fail')
      for (const visitor of gone) console.info(await visitor.page.locator('body').ariaSnapshot());
    const errors = gone.flatMap((visitor) => visitor.errors);
    await Promise.all(gone.map(({ page }) => page.context().close()));
    if (!server.isRunning) await server.start();
    expect(errors.join('\n'), "the browser's console").toBe('');
  });

  afterAll(async () => {
    await browser?.close();
    await server.remove();
  });

  async function visit(options: BrowserContextOptions = {}, on = server): Promise<Visitor> {
    if (!browser) throw new Error('the browser did not start');
    const context = await browser.newContext({
      viewport: PHONE,
      hasTouch: true,
      locale: 'en',
      reducedMotion: 'reduce',
      // Playwright cannot intercept what passes through one.
      serviceWorkers: 'block',
      ...options,
    });
    context.setDefaultTimeout(Number(process.env.PATIENCE_MS ?? 60_000));
    if (process.env.SITE) await serveFrom(process.env.SITE, context, on);
    const visitor = new Visitor(await context.newPage(), on);
    visitors.push(visitor);
    return visitor;
  }

  /** Another tab of the same browser. */
  async function openTab({ page }: Visitor): Promise<Visitor> {
    const visitor = new Visitor(await page.context().newPage(), server);
    visitors.push(visitor);
    return visitor;
  }

  return { server, visit, openTab };
}
