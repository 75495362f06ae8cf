import { execFile, spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';

export const BINARY = resolve(
  process.env.TAPETE_BIN ?? join(import.meta.dirname, '../../../target/debug/tapete'),
);

/** The real `tapete serve`, with a data folder of its own. */
export class Server {
  readonly folder = mkdtempSync(join(tmpdir(), 'tapete-e2e-'));
  #port = '0';
  #process: ChildProcess | undefined;

  /** Settings are named as in the environment. */
  constructor(private readonly settings: Record<string, string> = {}) {}

  get url(): string {
    return `http://localhost:${this.#port}`;
  }

  get isRunning(): boolean {
    return this.#process !== undefined;
  }

  /** After a `kill`, it starts on the same port, and the same data unless another folder is named. */
  start(data = 'data'): Promise<void> {
    return this.#run('serve', '--data-dir', join(this.folder, data));
  }

  /** As `tapete games dev`. */
  develop(file: string): Promise<void> {
    return this.#run('games', 'dev', file);
  }

  /** `tapete games …`, on this server's data. */
  async games(...words: string[]): Promise<void> {
    await this.operate('games', ...words);
  }

  /** What an operator's command prints. */
  async operate(...words: string[]): Promise<string> {
    const env = { ...process.env, ...this.settings };
    return (await promisify(execFile)(BINARY, [...words, '--data-dir', join(this.folder, 'data')], { env }))
      .stdout;
  }

  async #run(...command: string[]): Promise<void> {
    const child = spawn(BINARY, [...command, '--port', this.#port], {
      cwd: this.folder,
      env: { ...process.env, TMPDIR: this.folder, TAPETE_LIMITS_RATE: 'off', ...this.settings },
    });
    let complaints = '';
    child.stderr.on('data', (text) => (complaints += text));
    this.#port = await new Promise((found, failed) => {
      child.on('error', (error) =>
        failed(new Error(`run \`cargo build\` or set TAPETE_BIN: ${error.message}`)),
      );
      child.on('close', () => failed(new Error(`the server stopped: ${complaints}`)));
      createInterface(child.stdout).on('line', (line) => {
        const port = /http:\/\/localhost:(\d+)/.exec(line)?.[1];
        if (port) found(port);
      });
    });
    this.#process = child;
  }

  async kill(): Promise<void> {
    const child = this.#process;
    this.#process = undefined;
    if (child?.kill('SIGKILL')) await once(child, 'exit');
  }

  async remove(): Promise<void> {
    await this.kill();
    rmSync(this.folder, { recursive: true, force: true });
  }

  /** The token of a new guest. */
  async guest(name: string): Promise<string> {
    return (await this.call<{ token: string }>('/players', undefined, { name })).token;
  }

  /** A GET, or with a body a POST, that must succeed. */
  async call<Reply>(path: string, token?: string, body?: object): Promise<Reply> {
    const response = await fetch(`${this.url}/api/v1${path}`, {
      method: body ? 'POST' : 'GET',
      headers: { 'Content-Type': 'application/json', ...(token && { Authorization: `Bearer ${token}` }) },
      body: body && JSON.stringify(body),
    });
    if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
    return (await response.json()) as Reply;
  }
}
