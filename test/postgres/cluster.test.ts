import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { openStore } from '../../db/store.ts';
import { createOperator } from '../../server/operator/index.ts';
import { startServer } from '../../server/server.ts';
import { readSettings } from '../../server/settings.ts';
import { newToken } from '../../shared/codes.ts';
import { CLOSE_CODES, readLobby } from '../../shared/sync.ts';
import { FROM_SOURCE, newRedis, newServer, stopAll } from '../chaos/programs.ts';
import { call, connect, until } from '../server/harness.ts';
import { createDatabase, databaseUrl, dropDatabase } from './database.ts';

// One process of the cluster is this one, and the other a child. The chaos run covers deaths and freezes.
let [folder, redis, store, here, there] = [];
const reports = [];

beforeAll(async () => {
  folder = await mkdtemp(join(tmpdir(), 'sietch-cluster-'));
  redis = await newRedis(folder);
  await Promise.all([redis.start(), createDatabase()]);
  const shared = { DATABASE_URL: databaseUrl, REDIS_URL: redis.url, DATA_DIR: folder, LIMIT_SPECTATORS: '1' };
  there = await newServer('Server', FROM_SOURCE, shared);
  [store] = await Promise.all([openStore({ databaseUrl, dataDir: folder }), there.start()]);
  const ALLOWED_ORIGINS = there.url;
  const settings = readSettings({ ...shared, HOST: '127.0.0.1', PORT: '0', LOG_LEVEL: 'error', ALLOWED_ORIGINS });
  here = await startServer({ settings, store, clientDir: folder, report: (context) => reports.push(context) });
  // A new Redis grants no lease until any that it may have forgotten are over.
  await until(async () => (await call(here.url, '/api/games/AAAA2222/join', {})).status === 404 || pause());
});

afterAll(async () => {
  await here?.close();
  await Promise.all([store?.close(), stopAll()]);
  await Promise.all([dropDatabase(), rm(folder, { recursive: true })]);
});

const pause = () => new Promise((resolve) => setTimeout(resolve, 100, false));
const joinPath = (code) => `/api/games/${code}/join`;

async function hosted({ url }, fields = {}) {
  const token = newToken();
  const { code } = (await call(url, '/api/games', { host: { name: 'Ann', token }, ...fields })).body;
  return { code, token, host: await connect(url, joinPath(code), token) };
}

test('joins that race through both processes meet in one room', async () => {
  const { code } = (await call(here.url, '/api/games', {})).body;
  const places = await Promise.all([here, there, here, there].map(({ url }) => call(url, joinPath(code), {})));
  expect(places.map(({ status }) => status)).toEqual([200, 200, 200, 200]);
  expect(new Set(places.map(({ body }) => body.room.publicAddress)).size).toBe(1);
});

test("a join through the other process reaches the owner, and brings back the owner's refusal", async () => {
  const { code, host } = await hosted(there);
  const spectator = await connect(here.url, joinPath(code));
  await host.must('chat', { text: 'Welcome' });
  expect((await spectator.caughtUp()).chat).toMatchObject([{ text: 'Welcome' }]);
  expect((await call(here.url, joinPath(code), {})).body.error).toEqual({
    code: 'full',
    message: 'A table has at most 1 spectator.',
  });
  expect(here.tables.isLoaded(code)).toBe(false);
});

test('a read through the other process is never behind, and neither it nor a wake takes the table', async () => {
  const { code, host } = await hosted(there, { bots: 1, botDelayMs: 10_000 });
  for (const title of ['One', 'Two']) {
    await host.must('configure', { title });
    expect((await call(here.url, `/api/games/${code}`)).body.title).toBe(title);
  }
  await store.setWake(code, 1);
  await here.tables.sweep();
  expect(here.tables.isLoaded(code)).toBe(false);
});

test("an operator's change reaches the process that owns the table, and reads through the other", async () => {
  const operator = createOperator({ store, source: 'console' });
  const { code, host } = await hosted(there);
  await operator.pause({ code });
  await until(() => host.now.table.paused);
  expect((await call(here.url, `/api/games/${code}`)).body.paused).toBe(true);
  await operator.resume({ code });
  await host.must('configure', { title: 'Resumed' });
  await operator.delete({ code });
  expect(await until(() => host.closedWith)).toBe(CLOSE_CODES.unavailable);
  for (const { url } of [here, there]) expect((await call(url, joinPath(code), {})).status).toBe(404);
});

test('the live list hears of a table on the other process', async () => {
  const list = await connect(here.url, '/api/lobby/join');
  const heard = [];
  here.tables.on('listing', (where) => heard.push(where));
  const { host } = await hosted(there);
  await host.must('configure', { title: 'From afar' });
  await until(() => readLobby(list.room.state).some(({ title }) => title === 'From afar'));
  // One for each change, which the slow periodic look cannot account for.
  await until(() => heard.length >= 2);
  expect(new Set(heard)).toEqual(new Set(['elsewhere']));
});

test("a page may open sockets to the other processes' origins", async () => {
  const { headers } = await call(here.url, '/healthz');
  expect(headers.get('content-security-policy')).toContain(`connect-src 'self' ${there.url.replace('http', 'ws')};`);
});

test('a process that stops hands its tables over at once, and bots play on with nobody connected', async () => {
  const { code, token, host } = await hosted(there);
  const bots = (await call(there.url, '/api/games', { bots: 2, start: true })).body.code;
  await there.kill('SIGTERM');
  await until(() => host.closedWith === CLOSE_CODES.restarting);
  expect((await connect(here.url, joinPath(code), token)).now.you).toBe(1);
  const { version } = (await store.load(bots)).room;
  await until(async () => (await store.load(bots)).room.version > version || pause());
  expect(reports).toEqual([]);
});

test('without Redis, reads go on and new tables are refused; a quick restart moves no table', async () => {
  const { code, token, host } = await hosted(here);
  await redis.kill();
  await until(() => reports.length > 0);
  const asked = [['/healthz'], [joinPath('AAAA2222'), {}], [`/api/games/${code}`]];
  const answers = await Promise.all(asked.map(([path, body]) => call(here.url, path, body)));
  expect(answers.map(({ status }) => status)).toEqual([503, 503, 200]);
  await redis.start();
  await until(async () => (await call(here.url, '/healthz')).status === 200 || pause());
  await host.must('chat', { text: 'Still here' });
  expect((await connect(here.url, joinPath(code), token)).now.chat).toHaveLength(1);
  expect(reports).toEqual(['Redis']);
});

test('a process stops cleanly without Redis', async () => {
  await redis.kill();
  await here.close();
  here = null;
  expect(new Set(reports)).toEqual(new Set(['Redis']));
});
