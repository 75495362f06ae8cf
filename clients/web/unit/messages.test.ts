import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { FluentResource } from '@fluent/bundle';
import { expect, test } from 'vitest';

function texts(folder: string, ending: RegExp): string[] {
  const root = join(import.meta.dirname, folder);
  const files = readdirSync(root, { recursive: true, encoding: 'utf8' }).filter((file) => ending.test(file));
  return files.map((file) => readFileSync(join(root, file), 'utf8'));
}

const named = texts('../src', /\.(ts|svelte)$/).flatMap((text) => [...text.matchAll(/\bt\(\s*'([\w-]+)'/g)]);
const games = readdirSync(join(import.meta.dirname, '../src/games')).filter(
  (name) => !name.includes('.') && name !== 'script',
);
const needed = [
  ...named.map(([, id]) => id),
  ...games.flatMap((key) => ['name', 'tagline', 'rules'].map((what) => `${key}-${what}`)),
];

test.each(['en', 'es'])('every message that the source names is in %s', (language) => {
  const resources = texts(`../../messages/${language}`, /\.ftl$/).map((text) => new FluentResource(text));
  const known = resources.flatMap(({ body }) => body.map(({ id }) => id));
  expect(needed.length).toBeGreaterThan(100);
  expect(needed.filter((id) => !known.includes(id ?? ''))).toEqual([]);
});
