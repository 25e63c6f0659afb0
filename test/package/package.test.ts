// The package as a stranger gets it: packed, or with PACKAGE_FROM=git from the last commit, and installed in an empty folder.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFile, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { newToken } from '../../shared/codes.ts';
import { call, connect } from '../server/harness.ts';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
// What npm tells its scripts of this checkout must not reach the other folder.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(?!config_)|npm_config_local_prefix|INIT_CWD|NODE_ENV)/.test(name),
  ),
);
let [folder, url, server, log] = ['', '', null, ''];

async function run(command, args, cwd = folder) {
  return (await promisify(execFile)(command, args, { cwd, env })).stdout;
}

async function source() {
  if (process.env.PACKAGE_FROM === 'git') {
    return `git+${pathToFileURL(ROOT).href.replace(/\/$/, '')}#${(await run('git', ['rev-parse', 'HEAD'], ROOT)).trim()}`;
  }
  return join(folder, (await run('npm', ['pack', '--silent', '--pack-destination', folder], ROOT)).trim());
}

beforeAll(async () => {
  folder = await mkdtemp(join(tmpdir(), 'sietch-package-'));
  await writeFile(join(folder, 'package.json'), '{ "type": "module" }');
  await run('npm', ['install', '--no-audit', '--no-fund', '--prefer-offline', await source()]);
  const settings = { HOST: '127.0.0.1', PORT: '0', DATABASE_URL: '', REDIS_URL: '', LIMIT_MESSAGE_BURST: '10000' };
  // In a process group of its own, since npx passes no signal on.
  server = spawn('npx', ['--no', 'sietch', 'serve', '--json'], {
    cwd: folder,
    env: { ...env, ...settings, LIMIT_QUOTE_BURST: '10000' },
    detached: true,
  });
  server.stderr.on('data', (chunk) => {
    log += chunk;
  });
  url = await new Promise((resolve, reject) => {
    createInterface(server.stdout).once('line', (line) => resolve(JSON.parse(line).url));
    server.once('close', () => reject(new Error(`The server did not start: ${log}`)));
  });
});

afterAll(async () => {
  if (server?.exitCode === null) {
    process.kill(-server.pid, 'SIGTERM');
    await once(server, 'close');
  }
  await rm(folder, { recursive: true, force: true });
  expect(log).not.toMatch(/"level":"(warn|error)"/);
});

test('the server has its client', async () => {
  const { body: page } = await call(url, '/');
  const files = [...page.matchAll(/(?:src|href)="(\/[^"]+)"/g)].map(([, path]) => path);
  expect(files.some((path) => path.endsWith('.js'))).toBe(true);
  for (const path of files) expect([path, (await call(url, path)).status]).toEqual([path, 200]);
});

test('the example bot joins a table and plays a game to its end, which the command then verifies', async () => {
  const token = newToken();
  const { body } = await call(url, '/api/games', { host: { name: 'Ann', token }, botDelayMs: 0, pace: 'slow' });
  const host = await connect(url, `/api/games/${body.code}/join`, token);
  const played = run('npx', ['--no', 'tsx', 'node_modules/sietch/examples/table-bot.ts', `${url}/t/${body.code}`]);
  await Promise.race([played, vi.waitUntil(() => host.now.table.seats[1]?.ready, { timeout: 60_000 })]);
  await host.must('start');
  // The level that searches in a worker thread.
  await host.must('step-away', { level: 'brutal' });
  expect(await played).toMatch(/^The game is over\. Winners: \w/m);
  await host.room.leave();
  expect(JSON.parse(await run('npx', ['--no', 'sietch', 'rooms', 'verify', body.code, '--json'])).ok).toBe(true);
});

test('the command plays games in child processes', async () => {
  const flags = ['--games', '2', '--players', '2', '--jobs', '2', '--json'];
  expect(JSON.parse(await run('npx', ['--no', 'sietch', 'simulate', ...flags]))).toMatchObject({ finished: 2 });
});

test("the manual's use of sietch/engine runs, and it and the example have types", async () => {
  const manual = await readFile(join(ROOT, 'docs/library.md'), 'utf8');
  const [, code] = /```ts\n(.*?)```/s.exec(manual);
  await writeFile(
    join(folder, 'manual.ts'),
    `${code}\n// @ts-expect-error\nexport const no = () => view(state, 'sardaukar');`,
  );
  await copyFile(join(folder, 'node_modules/sietch/examples/table-bot.ts'), join(folder, 'bot.ts'));
  expect(await run('npx', ['--no', 'tsx', 'manual.ts'])).toMatch(/winners/);
  const flags = [
    '--noEmit',
    '--strict',
    '--skipLibCheck',
    '--module',
    'nodenext',
    '--target',
    'es2023',
    '--types',
    'node',
  ];
  const types = ['--typeRoots', join(ROOT, 'node_modules/@types')];
  expect(await run(join(ROOT, 'node_modules/.bin/tsc'), [...flags, ...types, 'manual.ts', 'bot.ts'])).toBe('');
});
