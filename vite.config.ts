import { fileURLToPath } from 'node:url';
import { defineConfig, type Plugin } from 'vite';
import { ALERT_WORKER_FILE } from './shared/alerts.ts';
import { rulebookPlugin } from './tools/rulebook.ts';

/** A service worker needs a lasting address at the site's root. It imports only types, so it is a plain script. */
const alertWorker: Plugin = {
  name: 'alert-worker',
  apply: 'build',
  buildStart() {
    const id = fileURLToPath(new URL('client/alerts/worker.ts', import.meta.url));
    this.emitFile({ type: 'chunk', id, fileName: ALERT_WORKER_FILE });
  },
};

export default defineConfig({
  root: 'client',
  plugins: [rulebookPlugin(), alertWorker],
  // The usual build of the socket's codec tries `new Function`, which the Content-Security-Policy reports.
  resolve: { alias: [{ find: /^@colyseus\/msgpackr$/, replacement: '@colyseus/msgpackr/index-no-eval' }] },
  build: {
    outDir: '../dist/client',
    emptyOutDir: true,
    // The Content-Security-Policy allows files from the server only, so nothing may become a data: URL.
    assetsInlineLimit: 0,
    license: { fileName: 'licenses.md' },
    modulePreload: { polyfill: false },
  },
});
