import { basename, dirname, relative } from 'node:path';
import { defineConfig, type Plugin } from 'vite';

// The server as a few files of JavaScript, which start several times faster than its sources do through tsx.

const OUT_DIR = 'dist/server';
const STARTED_ENTRIES = [
  { entry: 'server/bots/worker.ts', starter: 'server/bots/pool.ts' },
  { entry: 'server/cli/simulate/job.ts', starter: 'server/cli/simulate/index.ts' },
];

/** Our files find the migrations, the client and package.json from where their source is. */
const sourceUrls: Plugin = {
  name: 'source-urls',
  transform(code, id) {
    if (id.includes('node_modules') || !code.includes('import.meta.url')) return null;
    const source = JSON.stringify(relative(OUT_DIR, id).replaceAll('\\', '/'));
    return { code: code.replaceAll('import.meta.url', `new URL(${source}, import.meta.url).href`), map: null };
  },
};

/** A worker thread or child process is started from its bundle, not from its source. */
const entryUrls: Plugin = {
  name: 'entry-urls',
  transform(code, id) {
    const entry = STARTED_ENTRIES.find((path) => id.endsWith(path.starter))?.entry;
    if (!entry) return null;
    const name = basename(entry, '.ts');
    const bundle = JSON.stringify(relative(dirname(id), `${OUT_DIR}/${name}.js`).replaceAll('\\', '/'));
    return { code: code.replace(new RegExp(`['"]\\./${name}\\.ts['"]`), bundle), map: null };
  },
};

export default defineConfig({
  plugins: [entryUrls, sourceUrls],
  publicDir: false,
  // These load files from beside themselves, or are optional and not installed.
  ssr: { noExternal: true, external: ['@electric-sql/pglite', '@pm2/io', 'pg-native', 'msgpackr-extract', 'tinypool'] },
  build: {
    ssr: true,
    outDir: OUT_DIR,
    target: 'node20',
    license: { fileName: 'licenses.md' },
    rolldownOptions: {
      input: ['server/cli/main.ts', ...STARTED_ENTRIES.map(({ entry }) => entry)],
      output: {
        chunkFileNames: '[name]-[hash].js',
        postBanner: ({ fileName }) => (fileName === 'main.js' ? '#!/usr/bin/env node' : ''),
      },
    },
  },
});
