import { defineConfig } from 'vite';
import { rulebookPlugin } from './tools/rulebook.ts';

export default defineConfig({
  root: 'client',
  plugins: [rulebookPlugin()],
  // The usual build of the socket's codec tries `new Function`, which the Content-Security-Policy reports.
  resolve: { alias: [{ find: /^@colyseus\/msgpackr$/, replacement: '@colyseus/msgpackr/index-no-eval' }] },
  build: {
    outDir: '../dist/client',
    emptyOutDir: true,
    // The Content-Security-Policy allows files from the server only, so nothing may become a data: URL.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
  },
});
