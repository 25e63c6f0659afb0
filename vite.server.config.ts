import { dirname, relative } from 'node:path';
import { defineConfig, type Plugin } from 'vite';

// The server as a few files of JavaScript, which start several times faster than its sources do through tsx.

const OUT_DIR = 'dist/server';

/** Our files find the migrations, the client and package.json from where their source is. */
const sourceUrls: Plugin = {
  name: 'source-urls',
  transform(code, id) {
    if (id.includes('node_modules') || !code.includes('import.meta.url')) return null;
    const source = JSON.stringify(relative(OUT_DIR, id).replaceAll('\\', '/'));
    return { code: code.replaceAll('import.meta.url', `new URL(${source}, import.meta.url).href`), map: null };
  },
};

/** The bots' worker is bundled beside the chunk that starts it. */
const workerUrl: Plugin = {
  name: 'worker-url',
  transform(code, id) {
    if (!id.endsWith('server/bots/pool.ts')) return null;
    const worker = JSON.stringify(relative(dirname(id), `${OUT_DIR}/worker.js`).replaceAll('\\', '/'));
    return { code: code.replace(/['"]\.\/worker\.ts['"]/, worker), map: null };
  },
};

export default defineConfig({
  plugins: [workerUrl, sourceUrls],
  publicDir: false,
  // These load files from beside themselves, or are optional and not installed.
  ssr: { noExternal: true, external: ['@electric-sql/pglite', '@pm2/io', 'pg-native', 'msgpackr-extract', 'tinypool'] },
  build: {
    ssr: true,
    outDir: OUT_DIR,
    target: 'node20',
    rolldownOptions: {
      input: ['server/cli/main.ts', 'server/bots/worker.ts'],
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
});
