import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type axe from 'axe-core';
import { HtmlValidate } from 'html-validate';
import type { Locator, Page } from 'playwright-core';
import { expect } from 'vitest';
import type { Match, NewMatch, Schemas } from '../src/api/types';
import type { Server } from './server';

export const PHONE = { width: 360, height: 640 };
export const DESKTOP = { width: 1280, height: 800 };

const AXE = readFileSync(join(import.meta.dirname, '../node_modules/axe-core/axe.min.js'), 'utf8');
const validator = new HtmlValidate({ extends: ['html-validate:standard'] });

/** One person with a browser of their own. */
export class Visitor {
  /** Console errors and exceptions. Any that is left at the end fails the test. */
  errors: string[] = [];
  /** A first visit asks for a cookie that it does not have. */
  #expected = [/status of 404.*\/sessions\/restore$/];

  constructor(
    readonly page: Page,
    private readonly server: Server,
  ) {
    page.on('pageerror', (error) => this.errors.push(String(error.stack)));
    page.on('console', (message) => {
      const text = `${message.text()} ${message.location().url}`;
      if (message.type() === 'error' && !this.#expected.some((it) => it.test(text))) this.errors.push(text);
    });
  }

  /** The browser logs each failed request, such as `/status of 422/` for a refused move. */
  expectErrors(pattern: RegExp): void {
    this.#expected.push(pattern);
  }

  async go(path: string): Promise<void> {
    await this.page.goto(
      new URL(path, this.page.url().startsWith('http') ? this.page.url() : this.server.url).href,
    );
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole('button', { name, exact: true });
  }

  /** Waits for text on the page that is not for screen readers alone. */
  async sees(text: string | RegExp): Promise<void> {
    await this.page.getByText(text).and(this.page.locator(':not(.unseen *)')).first().waitFor();
  }

  /** Leaves that player alone in storage, as the first release kept one. */
  async become(player: { id: string; name: string; token: string }): Promise<void> {
    // Any address on the server gives its storage, and this one costs no page load.
    await this.go('/api/v1/server');
    await this.page.evaluate((it) => {
      for (const key of Object.keys(localStorage))
        if (key.startsWith('tapete.credential.')) localStorage.removeItem(key);
      localStorage.setItem('tapete.player', it);
    }, JSON.stringify(player));
  }

  /** Becomes a new guest, and gives its token. */
  async signUp(name: string): Promise<string> {
    const { player, token } = await this.server.call<Schemas['Credentials']>('/players', undefined, { name });
    await this.become({ ...player, token });
    return token;
  }

  /** Makes a match through the API as a new guest, Ana, and opens it. With `practice`, give a `seed` and no delay. */
  async startMatch(request: NewMatch): Promise<void> {
    const { id } = await this.server.call<Match>('/matches', await this.signUp('Ana'), request);
    await this.go(`/m/${id}`);
    await this.page.locator('.match').waitFor();
  }

  /** The match on the page, as the server shows it to this visitor now. */
  match(seat?: number): Promise<Match> {
    return this.#ask(seat === undefined ? '' : `?seat=${seat}`);
  }

  /** The hard bot's move, in a practice match. */
  async hint<Action>(): Promise<Action> {
    return (await this.#ask<{ move: { action: Action } }>('/hint')).move.action;
  }

  /** Waits until the page can move or the match is over, and says whether it can move. */
  async awaitTurn(): Promise<boolean> {
    const ready = this.page.locator(
      '.match:is([data-can-move=true], [data-status=finished], [data-status=abandoned])',
    );
    return (await ready.getAttribute('data-can-move')) === 'true';
  }

  /** Runs `act`, which must make a move on the page, and waits until the page shows that it was made. */
  async move(act: () => Promise<unknown>): Promise<void> {
    const version = async () => Number(await this.page.locator('.match').getAttribute('data-version'));
    const before = await version();
    await this.endTaps();
    await act();
    await expect.poll(version, { interval: 20 }).toBeGreaterThan(before);
    await this.page.locator('.match[data-busy=false]').waitFor();
    await this.endTaps();
    expect(await this.#overflow(), 'the table scrolls sideways').toBe(0);
  }

  /** A test taps faster than anyone means to. After this click, which no pointer makes, no tap is half a double one. */
  async endTaps(): Promise<void> {
    await this.page.evaluate(() => document.body.click());
  }

  /** Makes a move with `act` at each turn, and gives the finished match. */
  async playToEnd(act: (match: Match) => Promise<unknown>): Promise<Match> {
    while (await this.awaitTurn()) await this.move(async () => act(await this.match()));
    const match = await this.match();
    expect(match.status).toBe('finished');
    return match;
  }

  /** Presses Tab until the focus is on `target` or within it. */
  async tabTo(target: Locator): Promise<void> {
    for (let presses = 0; presses < 80; presses++) {
      if (await target.evaluate((element) => element.contains(document.activeElement))) return;
      await this.page.keyboard.press('Tab');
    }
    throw new Error(`Tab never reaches ${String(target)}`);
  }

  /** Works a button or a link by keyboard alone. */
  async press(target: Locator): Promise<void> {
    await this.tabTo(target);
    await this.page.keyboard.press('Enter');
  }

  /** Gives the console's field. */
  async openConsole(): Promise<Locator> {
    const toggle = this.button('Console');
    if ((await toggle.getAttribute('aria-expanded')) === 'false') await toggle.click();
    return this.page.getByLabel('A command or a move');
  }

  /** Types a line in the console, which it opens if need be. */
  async command(line: string): Promise<void> {
    await (await this.openConsole()).fill(line);
    await this.page.keyboard.press('Enter');
  }

  /** Waits for text in the console. */
  async reads(text: string): Promise<void> {
    await this.page.getByRole('log', { name: 'Console' }).getByText(text).first().waitFor();
  }

  /** Goes to a cell of a `CellGrid` by keyboard alone, and presses `key` there. */
  async keyCell(cell: string, key = 'Enter', grid = this.page.getByRole('grid').first()): Promise<void> {
    await this.tabTo(grid);
    const from = (await this.page.locator(':focus').getAttribute('data-cell')) ?? cell;
    const step = async (count: number, back: string, forth: string) => {
      for (let done = 0; done < Math.abs(count); done++)
        await this.page.keyboard.press(count < 0 ? back : forth);
    };
    await step(cell.charCodeAt(0) - from.charCodeAt(0), 'ArrowUp', 'ArrowDown');
    await step(Number(cell.slice(1)) - Number(from.slice(1)), 'ArrowLeft', 'ArrowRight');
    await this.page.keyboard.press(key);
  }

  /**
   * Fails on sideways scroll, invalid HTML or a serious accessibility problem. With `SHOTS=folder`, it also saves
   * pictures there, at both sizes, light and dark.
   */
  async checkScreen(name: string): Promise<void> {
    const { page } = this;
    if (process.env.SHOTS) await this.#photograph(process.env.SHOTS, name);
    expect.soft(await this.#overflow(), `${name} scrolls sideways`).toBe(0);

    const { results } = await validator.validateString(await page.content());
    const faults = results.flatMap(({ messages }) => messages.map((it) => `${it.selector}: ${it.message}`));
    expect.soft(faults, `${name} is not valid HTML`).toEqual([]);

    if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(`${AXE}; 0`);
    const { violations } = await page.evaluate<axe.AxeResults>("axe.run({ resultTypes: ['violations'] })");
    const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
    const problems = serious.flatMap(({ nodes }) =>
      nodes.map((node) => `${node.html}: ${node.failureSummary}`),
    );
    expect.soft(problems, `${name} is not accessible`).toEqual([]);
  }

  #overflow(): Promise<number> {
    return this.page.evaluate(
      () => document.documentElement.scrollWidth - document.documentElement.clientWidth,
    );
  }

  async #photograph(folder: string, name: string): Promise<void> {
    mkdirSync(folder, { recursive: true });
    const own = this.page.viewportSize() ?? PHONE;
    // A sheet may close, or fill the screen, when the window changes size.
    const sizes = (await this.page.getByRole('dialog').count()) ? [own] : [DESKTOP, PHONE];
    for (const colorScheme of ['dark', 'light'] as const) {
      await this.page.emulateMedia({ colorScheme });
      for (const size of sizes) {
        if (sizes.length > 1) await this.page.setViewportSize(size);
        await this.page.screenshot({
          animations: 'disabled',
          path: join(folder, `${name}-${size.width}-${colorScheme}.png`),
        });
      }
    }
    if (sizes.length > 1) await this.page.setViewportSize(own);
  }

  async token(): Promise<string | undefined> {
    const stored = await this.page.evaluate(() => localStorage.getItem('tapete.player'));
    return (JSON.parse(stored ?? '{}') as { token?: string }).token;
  }

  async #ask<Reply>(route: string): Promise<Reply> {
    return this.server.call(`/matches/${this.page.url().split('/m/')[1]}${route}`, await this.token());
  }
}
