// Firefox and WebKitGTK as a distribution ships them. Playwright needs builds of its own, so it drives neither.
import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { connect, createServer, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, vi } from 'vitest';
import { findProgram } from './programs';

const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 60_000);

export interface Engine {
  go(url: string): Promise<unknown>;
  /** With the pointer, on the first that matches. */
  click(selector: string): Promise<unknown>;
  read(expression: string): Promise<unknown>;
}

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

async function untilTestEnds(child: ChildProcess): Promise<ChildProcess> {
  await once(child, 'spawn');
  onTestFinished(async () => void (child.kill() && (await once(child, 'exit'))));
  return child;
}

/** Marionette's frames are `LENGTH:JSON`. */
async function* framesOf(chunks: AsyncIterable<Buffer>): AsyncGenerator<unknown[]> {
  let held = Buffer.alloc(0);
  for await (const chunk of chunks) {
    held = Buffer.concat([held, chunk]);
    for (let start; (start = held.indexOf(':') + 1);) {
      const end = start + Number(held.subarray(0, start - 1).toString());
      if (held.length < end) break;
      yield JSON.parse(held.subarray(start, end).toString()) as unknown[];
      held = held.subarray(end);
    }
  }
}

/** Through Marionette, the WebDriver that is built into it. It keeps its files in `folder`, and closes with the test. */
export async function openFirefox(folder: string): Promise<Engine> {
  const program = findProgram('FIREFOX', ['firefox', 'firefox-esr']);
  const [HOME, port] = [join(folder, 'firefox'), await freePort()];
  mkdirSync(HOME);
  writeFileSync(join(HOME, 'user.js'), `user_pref("marionette.port", ${port});`);
  const env = { PATH: process.env.PATH, HOME, LANG: 'C.UTF-8' };
  await untilTestEnds(
    spawn(program, ['--headless', '--marionette', '--profile', HOME], { env, stdio: 'ignore' }),
  );

  const socket = await vi.waitFor(async () => {
    const attempt = connect(port, '127.0.0.1');
    await once(attempt, 'connect');
    return attempt;
  }, PATIENCE_MS);
  onTestFinished(() => void socket.destroy());
  const frames = framesOf(socket);
  // Its greeting.
  await frames.next();

  let calls = 0;
  async function call<Value>(command: string, body: object): Promise<Value> {
    const frame = JSON.stringify([0, ++calls, `WebDriver:${command}`, body]);
    socket.write(`${Buffer.byteLength(frame)}:${frame}`);
    const { done, value } = await frames.next();
    if (done || value[2])
      throw new Error(`${command}: ${done ? 'Firefox stopped' : JSON.stringify(value[2])}`);
    return (value[3] as { value: Value }).value;
  }
  await call('NewSession', { timeouts: { implicit: PATIENCE_MS } });

  return {
    go: (url) => call('Navigate', { url }),
    async click(value) {
      const found = await call<object>('FindElement', { using: 'css selector', value });
      await call('ElementClick', { id: Object.values(found)[0] });
    },
    read: (expression) => call('ExecuteScript', { script: `return ${expression}`, args: [] }),
  };
}

/** WebKitGTK has no headless mode. */
async function openDisplay(): Promise<string> {
  const args = ['-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', '1280x900x24'];
  const xvfb = spawn(findProgram('XVFB', ['Xvfb']), args, { stdio: ['ignore', 'pipe', 'ignore'] });
  await untilTestEnds(xvfb);
  for await (const number of xvfb.stdout.iterator({ destroyOnReturn: false }))
    return `:${String(number).trim()}`;
  throw new Error('Xvfb stopped');
}

/** Through WebKit's own WebDriver. It keeps its files in `folder`, and closes with the test. */
export async function openWebKit(folder: string): Promise<Engine> {
  const program = findProgram('WEBKIT_DRIVER', ['WebKitWebDriver']);
  const [DISPLAY, port] = [await openDisplay(), await freePort()];
  const env = { PATH: process.env.PATH, HOME: join(folder, 'webkit'), DISPLAY, LANG: 'C.UTF-8' };
  await untilTestEnds(spawn(program, [`--port=${port}`], { env, stdio: 'ignore' }));

  async function call<Value>(method: string, path: string, body?: object): Promise<Value> {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
    return ((await response.json()) as { value: Value }).value;
  }
  await expect.poll(() => call('GET', '/status')).toMatchObject({ ready: true });
  const { sessionId } = await call<{ sessionId: string }>('POST', '/session', { capabilities: {} });
  onTestFinished(() => call('DELETE', `/session/${sessionId}`));
  const post = <Value>(path: string, body = {}) => call<Value>('POST', `/session/${sessionId}${path}`, body);
  await post('/timeouts', { implicit: PATIENCE_MS });

  return {
    go: (url) => post('/url', { url }),
    async click(value) {
      const found = await post<object>('/element', { using: 'css selector', value });
      await post(`/element/${Object.values(found)[0]}/click`);
    },
    read: (expression) => post('/execute/sync', { script: `return ${expression}`, args: [] }),
  };
}
