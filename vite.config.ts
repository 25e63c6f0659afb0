import { defineConfig } from 'vite';

export default defineConfig({
  root: 'client',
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
