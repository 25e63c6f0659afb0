// `npm run dev`: the server, restarted when its source changes, behind Vite, which reloads the page when the client's does.
import { spawn } from 'node:child_process';
import { createRequire } from 'node:module';
import { createServer } from 'vite';

const port = Number(process.env.PORT || 2567);
const target = `http://127.0.0.1:${port}`;

const tsx = createRequire(import.meta.url).resolve('tsx/cli');
const server = spawn(
  process.execPath,
  [tsx, 'watch', '--clear-screen=false', 'server/cli/main.ts', 'serve', '--json'],
  {
    env: { ...process.env, HOST: '127.0.0.1', PORT: String(port) },
    stdio: ['ignore', 'ignore', 'inherit'],
  },
);
server.on('exit', (code) => process.exit(code ?? 0));
process.on('exit', () => server.kill());

const vite = await createServer({
  clearScreen: false,
  server: {
    proxy: {
      '/api/': { target },
      // A room's socket is at /PROCESS/ROOM.
      '^/[^/]+/[^/]+\\?sessionId=': { target, ws: true },
    },
  },
});
await vite.listen();
vite.printUrls();
