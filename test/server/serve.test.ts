import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { startServer } from '../../server/server.ts';
import { readSettings } from '../../server/settings.ts';
import { newToken } from '../../shared/codes.ts';
import { CLOSE_CODES } from '../../shared/sync.ts';
import { troubleIn } from '../browser/server.ts';
import { call, connect, until } from './harness.ts';

function serve(settings) {
  const child = spawn(process.execPath, ['--import', 'tsx', 'server/cli/main.ts', 'serve'], {
    cwd: new URL('../..', import.meta.url),
    env: { PATH: process.env.PATH, PORT: '0', HOST: '127.0.0.1', ...settings },
  });
  onTestFinished(() => void child.kill('SIGKILL'));
  let output = '';
  let errors = '';
  child.stdout.on('data', (chunk) => {
    output += chunk;
  });
  child.stderr.on('data', (chunk) => {
    errors += chunk;
  });
  const ended = once(child, 'close').then(([status]) => ({ status, errors: troubleIn(errors) }));
  return { child, ended, address: () => until(() => /http:\S+/.exec(output)?.[0]) };
}

/** A port on which something listens that hangs up on everyone. */
async function deafPort() {
  const listener = createServer((socket) => socket.destroy()).listen(0, '127.0.0.1');
  onTestFinished(() => void listener.close());
  await once(listener, 'listening');
  return listener.address().port;
}

test('serve prints its address, keeps its folder to itself, loses nothing to SIGKILL and stops cleanly', async () => {
  const DATA_DIR = mkdtempSync(join(tmpdir(), 'sietch-serve-'));
  onTestFinished(() => rmSync(DATA_DIR, { recursive: true }));
  const first = serve({ DATA_DIR });
  const url = await first.address();
  expect(await serve({ DATA_DIR }).ended).toEqual({
    status: 1,
    errors: expect.stringMatching(/^sietch: .*in use.*\n$/),
  });

  const token = newToken();
  const { code } = (await call(url, '/api/games', { host: { name: 'Ann', token } })).body;
  const ann = await connect(url, `/api/games/${code}/join`, token);
  await ann.must('set-seat', { faction: 'fremen' });
  first.child.kill('SIGKILL');
  await first.ended;

  const second = serve({ DATA_DIR });
  const back = await connect(await second.address(), `/api/games/${code}/join`, token);
  expect(back.now).toMatchObject({ you: 1, table: { seats: [{ name: 'Ann', faction: 'fremen' }] } });
  second.child.kill('SIGTERM');
  expect(await second.ended).toEqual({ status: 0, errors: '' });
  expect(await until(() => back.closedWith)).toBe(CLOSE_CODES.restarting);
});

test('an unreachable database is named, without its password', async () => {
  const { status, errors } = await serve({
    DATABASE_URL: `postgres://paul:melange@127.0.0.1:${await deafPort()}/sietch`,
  }).ended;
  expect([status, errors]).toEqual([1, expect.stringMatching(/^sietch: .*PostgreSQL.*\n$/)]);
  expect(errors).not.toContain('melange');
});

test('a busy port is named', async () => {
  const port = await deafPort();
  const settings = readSettings({ PORT: `${port}`, HOST: '127.0.0.1' });
  const store = { listen: async () => async () => {}, banner: async () => null };
  await expect(startServer({ settings, store })).rejects.toThrow(`Port ${port} is in use`);
});

test('settings have defaults, and each bad one is named', () => {
  expect(readSettings({ PORT: '', DATABASE_URL: ' ' })).toMatchObject({
    port: 2567,
    databaseUrl: undefined,
    trustProxy: 0,
    quotas: { spectators: 200 },
  });
  expect(readSettings({ TRUST_PROXY: 'loopback, 10.0.0.0/8' }).trustProxy).toEqual(['loopback', '10.0.0.0/8']);
  expect(() =>
    readSettings({ PORT: '70000', DATABASE_URL: 'mysql://x', TRUST_PROXY: 'true', LIMIT_SPECTATORS: 'many' }),
  ).toThrow(
    /^PORT must be a whole number from 0 to 65535\. DATABASE_URL must be .* TRUST_PROXY must be .* LIMIT_SPECTATORS must be a whole number from 1 to 1000000\.$/,
  );
});
