import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { spawn } from '@lydell/node-pty';
import xterm from '@xterm/headless';
import { expect } from 'vitest';
import { BINARY } from './server';

const SIZE = { cols: 80, rows: 24 };
const [INK, PAPER] = ['#ddd', '#121815'];
const PALETTE = '#000 #c33 #3a3 #ca3 #47c #a5b #3aa #ccc #888 #f66 #6d6 #fd6 #7af #d8e #6dd #fff'.split(' ');
const CLEAR_LINE = '\x15';

/** The real `tapete play` in a pseudo-terminal, in English, with all its files in `home`. It trusts any `ca.crt` there. */
export class Terminal {
  readonly #emulator = new xterm.Terminal({ ...SIZE, allowProposedApi: true });
  readonly #process;

  constructor(home: string, ...options: string[]) {
    const env = {
      LANG: 'en_GB.UTF-8',
      TAPETE_CONFIG_DIR: join(home, 'config'),
      TAPETE_DATA_DIR: join(home, 'own'),
      TAPETE_SERVER_PORT: '0',
      ...(existsSync(join(home, 'ca.crt')) && { SSL_CERT_FILE: join(home, 'ca.crt') }),
    };
    this.#process = spawn(BINARY, ['play', ...options], { ...SIZE, name: 'xterm', cwd: home, env });
    this.#process.onData((output) => this.#emulator.write(output));
    this.#emulator.onData((answer) => this.press(answer));
  }

  get screen(): string {
    const buffer = this.#emulator.buffer.active;
    const row = (index: number) => buffer.getLine(buffer.baseY + index)?.translateToString(true);
    return Array.from({ length: SIZE.rows }, (_, index) => row(index)).join('\n');
  }

  /** The screen with its colours, as a page. */
  get html(): string {
    const buffer = this.#emulator.buffer.active;
    const cellAt = (index: number) => {
      const cell = buffer.getLine(buffer.baseY + Math.floor(index / SIZE.cols))?.getCell(index % SIZE.cols);
      const colours = [PALETTE[cell?.getFgColor() ?? -1] ?? INK, PALETTE[cell?.getBgColor() ?? -1] ?? PAPER];
      const [ink, paper] = cell?.isInverse() ? colours.reverse() : colours;
      const style = `color:${ink};background:${paper};font-weight:${cell?.isBold() ? 700 : 400};opacity:${cell?.isDim() ? 0.6 : 1}`;
      return `<span style="${style}">&#${cell?.getCode() || 32};</span>`;
    };
    const style = `display:inline-grid;grid-template-columns:repeat(${SIZE.cols},9px);padding:14px;font:15px/17px monospace;background:${PAPER}`;
    return `<pre style="${style}">${Array.from({ length: SIZE.cols * SIZE.rows }, (_, index) => cellAt(index)).join('')}</pre>`;
  }

  press(keys: string): void {
    this.#process.write(keys);
  }

  async sees(text: string | RegExp): Promise<void> {
    await expect.poll(() => this.screen).toMatch(text);
  }

  /** Chooses the option that starts so in each of a run of menus. */
  async follow(...labels: string[]): Promise<void> {
    for (const label of labels) {
      await this.sees(new RegExp(`^[> ] ${label}[^]*^\\[`, 'm'));
      const selected = () => /^> .*/m.exec(this.screen)?.[0] ?? '';
      while (!selected().startsWith(`> ${label}`)) {
        const before = selected();
        this.press('\x1b[B');
        await expect.poll(() => selected() || before, { interval: 20 }).not.toBe(before);
      }
      const page = this.screen;
      this.press('\r');
      await expect.poll(() => this.screen, { interval: 20 }).not.toBe(page);
    }
  }

  /** At a table: waits until every key so far has been read and answered, by typing a mark and wiping it. */
  async settle(): Promise<void> {
    await expect.poll(() => (this.press('`'), this.screen), { interval: 100 }).toContain('`');
    this.press(CLEAR_LINE);
    await expect.poll(() => this.screen).not.toMatch(/`|Sending/);
  }

  close(): void {
    this.#process.kill('SIGKILL');
  }
}
