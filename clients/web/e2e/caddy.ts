// The manual's Caddy configuration and settings, on loopback, before one server or two nodes.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { dirname, join } from 'node:path';
import { expect } from 'vitest';
import { findProgram } from './programs';
import { BINARY, Server } from './server';

const GUIDE = readFileSync(join(import.meta.dirname, '../../../docs/going-public.md'), 'utf8');
const block = (language) => GUIDE.split(`\`\`\`${language}\n`)[1].split('```')[0];

async function freePort() {
  const listener = createServer().listen(0, '127.0.0.1');
  await once(listener, 'listening');
  const { port } = listener.address();
  await new Promise((closed) => listener.close(closed));
  return port;
}

/** Gives all that it has said so far, and the way to end it. */
function run(program, words, env) {
  const child = spawn(program, words, { env: { ...process.env, ...env } });
  const running = { said: '', stop: async () => child.kill() && once(child, 'exit') };
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (running.said += text));
  return running;
}

export async function goPublic(nodes, pushServices) {
  const host = `localhost:${await freePort()}`;
  const lines = block('properties')
    .replace('games.example.org', host)
    .matchAll(/^(\S+) = (.*)$/gm);
  const settings = { TAPETE_PUSH_SERVICES: pushServices, TAPETE_LIMITS_RATE: 'on' };
  for (const [, key, value] of lines)
    if (key !== 'data.dir') settings[`TAPETE_${key.replace('.', '_').toUpperCase()}`] = value;

  const [server, running] = [new Server(settings), []];
  let addresses;
  if (nodes === 1) {
    await server.start();
    addresses = [new URL(server.url).host];
  } else {
    const cluster = run(join(dirname(BINARY), 'examples/cluster'), ['0', '0'], {
      ...settings,
      TAPETE_BIN: BINARY,
    });
    running.push(cluster);
    const found = () => [
      ...new Set([...cluster.said.matchAll(/http:\/\/(localhost:\d+)/g)].map((it) => it[1])),
    ];
    await expect.poll(() => found().length, { timeout: 120_000 }).toBe(nodes);
    [addresses, settings.TAPETE_STORE_URL] = [found(), /The store is (\S+)/.exec(cluster.said)[1]];
  }

  // Its own authority signs for localhost, and is added to no trust store.
  const [file, storage] = [join(server.folder, 'Caddyfile'), join(server.folder, 'caddy')];
  const options = [
    'admin off',
    'local_certs',
    'skip_install_trust',
    'auto_https disable_redirects',
    'default_bind 127.0.0.1',
    `storage file_system ${storage}`,
  ];
  const site = block('caddyfile')
    .replace('games.example.org', host)
    .replace('localhost:5678', addresses.join(' '));
  writeFileSync(file, `{\n${options.join('\n')}\n}\n${site}`);
  const folders = { XDG_CONFIG_HOME: storage, XDG_DATA_HOME: storage };
  const caddy = run(findProgram('CADDY', ['caddy']), ['run', '--config', file], folders);
  const authority = join(storage, 'pki/authorities/local/root.crt');
  await expect.poll(() => caddy.said).toContain('certificate obtained successfully');
  expect(existsSync(authority)).toBe(true);

  return {
    url: `https://${host}`,
    folder: server.folder,
    authority,
    operate: (...words) => server.operate(...words),
    async stop() {
      await Promise.all([caddy, ...running].map((it) => it.stop()));
      await server.remove();
    },
  };
}
