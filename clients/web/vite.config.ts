import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig, type Plugin } from 'vite';

/** Leaves `NAME.gz` beside each file that it shrinks, for `build.rs` to embed. */
const gzip: Plugin = {
  name: 'gzip',
  writeBundle({ dir = '' }, bundle) {
    for (const file of Object.keys(bundle).map((name) => join(dir, name))) {
      const bytes = readFileSync(file);
      const packed = gzipSync(bytes, { level: 9 });
      if (packed.length < bytes.length * 0.95) writeFileSync(`${file}.gz`, packed);
    }
  },
};

/** `web.ftl?shell` is what every page needs in that language: each game's name and tagline, but no more of it. */
const shellMessages: Plugin = {
  name: 'shell-messages',
  load: {
    filter: { id: /web\.ftl\?shell$/ },
    handler(id) {
      const texts = readdirSync(dirname(id)).map((file) => {
        const [path, key] = [join(dirname(id), file), file.replace('.ftl', '')];
        this.addWatchFile(path);
        const text = readFileSync(path, 'utf8');
        const summary = new RegExp(`^${key}-(name|tagline) *=.*(\\r?\\n .*)*`, 'gm');
        return ['common', 'refusals', 'web'].includes(key) ? text : (text.match(summary)?.join('\n') ?? '');
      });
      return `export default ${JSON.stringify(texts.join('\n').replace(/^#.*/gm, ''))}`;
    },
  },
};

/** Vite lists the licences of the bundled code, but not the font's. */
const fontLicence: Plugin = {
  name: 'font-licence',
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      const licence = readFileSync('node_modules/@fontsource/young-serif/LICENSE', 'utf8');
      const list = bundle['licenses.txt'];
      if (list?.type !== 'asset') return this.error('the list of licences is missing');
      list.source += `\n## Young Serif (OFL-1.1)\n\n${licence}`;
    },
  },
};

export default defineConfig({
  plugins: [svelte(), shellMessages, fontLicence, gzip],
  build: {
    // Only syntax is lowered to these, and no API is filled in. Firefox has `:has()` since 121.
    target: ['chrome111', 'edge111', 'firefox121', 'safari16.4', 'ios16.4'],
    assetsInlineLimit: 0,
    emptyOutDir: true,
    license: { fileName: 'licenses.txt' },
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    rolldownOptions: {
      checks: { bundlerTimings: false },
      input: { index: 'index.html', sw: 'worker/sw.ts' },
      // A service worker must keep its address, and reaches only the pages under it.
      output: { entryFileNames: ({ name }) => (name === 'sw' ? 'sw.js' : 'assets/[name]-[hash].js') },
    },
  },
  server: {
    fs: { allow: ['..'] },
    proxy: { '/api/': { target: process.env.TAPETE_URL ?? 'http://localhost:5678', ws: true } },
  },
});
