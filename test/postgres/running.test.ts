/** One real process, behind a relay to its database: an outage, then a stop, then a search of all that it logged. */
import pg from 'pg';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { openStore, type Store } from '../../db/store.ts';
import { loadGame, waitingSeats } from '../../engine/index.ts';
import { CARD_IDS } from '../../shared/cards.ts';
import { newToken } from '../../shared/codes.ts';
import { CLOSE_CODES } from '../../shared/sync.ts';
import { ServerProcess } from '../browser/server.ts';
import { answerFor, atLoneTurn, atWindow, plant, positionWhere } from '../server/games.ts';
import { call, connect, until } from '../server/harness.ts';
import { createDatabase, databaseUrl, dropDatabase } from './database.ts';
import { relayTo } from './relay.ts';

const server = new ServerProcess();
const SETTINGS = {
  LOG_LEVEL: 'debug',
  ADMIN_TOKEN: 'admin-token-of-the-naib-of-tabr',
  METRICS_TOKEN: 'scraper-token-of-the-guild',
};
const secrets = [SETTINGS.ADMIN_TOKEN, SETTINGS.METRICS_TOKEN, 'Meet me at the rock', 'My own plan', 'private=1'];
let store: Store;
let relay: Awaited<ReturnType<typeof relayTo>>;

beforeAll(async () => {
  await createDatabase();
  store = await openStore({ databaseUrl, dataDir: 'unused' });
  relay = await relayTo(databaseUrl);
  for (const [name, value] of Object.entries(SETTINGS)) vi.stubEnv(name, value);
  await server.start(relay.url);
});

afterAll(async () => {
  await Promise.all([store?.close(), server.remove()]);
  relay?.close();
  await dropDatabase();
});

const saved = async (code) => (await store.load(code)).room;
const gameAt = async (code) => JSON.parse((await saved(code)).json).game;
const health = async () => (await call(server.url, '/healthz')).status;

/** Joins a stored position as the first seat that it waits for. */
async function sitAt(code, fits, options = {}) {
  const position = positionWhere(fits);
  const { tokens } = await plant({ store }, position, { code, ...options });
  secrets.push(position.seed, ...Object.values(tokens));
  const [seat] = waitingSeats(position.state);
  const guest = await connect(server.url, `/api/games/${code}/join?private=1`, tokens[seat]);
  return { guest, move: answerFor(loadGame(JSON.parse(JSON.stringify(position.state))), seat) };
}

test('an outage refuses moves with its cause, and people, bots and countdowns then play on', async () => {
  const { guest, move } = await sitAt('MMMM2222', atLoneTurn);
  await guest.must('chat', { text: 'Meet me at the rock' });
  const bots = (await call(server.url, '/api/games', { bots: 6, botDelayMs: 200, start: true })).body.code;
  const waiter = (await sitAt('WWWW2222', atWindow, { pace: 'live', countdownMs: 200 })).guest;
  const { pause } = waiter.now.countdown;
  relay.cut();

  const refusal = { code: 'unavailable', message: expect.stringContaining('The database did not answer') };
  expect((await guest.send('act', move, 'once')).error).toEqual(refusal);
  expect(await guest.refusal('chat', { text: 'Meet me at the rock' })).toEqual(refusal);
  expect(await guest.refusal('notes', { text: 'My own plan', base: 0 })).toEqual(refusal);
  const created = await call(server.url, '/api/games', { host: { name: 'Ann', token: newToken() } });
  expect([created.body.error, await health()]).toEqual([refusal, 503]);
  const metrics = await call(server.url, '/metrics', undefined, { authorization: `Bearer ${SETTINGS.METRICS_TOKEN}` });
  expect(metrics.body).toMatch(/^sietch_faults_total 0$.*^sietch_database_up 0$/ms);
  await until(() => [bots, 'WWWW2222'].every((code) => server.log.includes(`Automatic moves at table ${code}`)));
  const stalled = (await saved(bots)).version;
  expect([(await saved('MMMM2222')).version, waiter.now.countdown.pause]).toEqual([1, pause]);

  relay.mend();
  for (const _ of [1, 2]) await guest.must('act', move, 'once');
  expect(await store.verify('MMMM2222')).toEqual({ ok: true, entries: 2 });
  await until(async () => (await saved(bots)).version > stalled + 1);
  await until(() => waiter.now.countdown?.pause !== pause);
  // The chance to react was given again before anybody passed: once at loading, and once after the outage.
  const deeds = (await store.entries('WWWW2222')).slice(1, 4).map(({ actions }) => JSON.parse(actions)[0].type);
  expect(deeds).toEqual(['restart-countdown', 'restart-countdown', 'act']);
  expect([await health(), guest.closedWith, waiter.closedWith]).toEqual([200, null, null]);
  expect(server.log).toMatch(/The database does not answer.*The database answers again/s);
  secrets.push((await gameAt(bots)).seed);
});

test('SIGTERM fails the health check, finishes and acknowledges a commit under way, and sends clients off', async () => {
  const { guest, move } = await sitAt('DDDD2222', atLoneTurn);
  const blocker = new pg.Client(databaseUrl);
  await blocker.connect();
  await blocker.query(`begin; select from rooms where code = 'DDDD2222' for update`);
  const reply = guest.send('act', move);
  const waiting = 'select from pg_locks where not granted and pg_backend_pid() = any(pg_blocking_pids(pid))';
  await until(async () => (await blocker.query(waiting)).rowCount > 0);

  const ended = server.terminate();
  await until(async () => (await health()) === 503);
  expect((await guest.refusal('chat', { text: 'Too late' })).code).toBe('unavailable');
  await blocker.end();
  expect(await reply).toMatchObject({ ok: true });
  expect([await until(() => guest.closedWith), await ended]).toEqual([CLOSE_CODES.restarting, 0]);
  expect(await store.verify('DDDD2222')).toEqual({ ok: true, entries: 2 });
});

test('the log of all that is JSON, with no token, password, seed, card, chat or query in it', () => {
  const lines = server.log.trimEnd().split('\n');
  const events = lines.map((line) => JSON.parse(line));
  expect(new Set(events.map(({ level }) => level))).toEqual(new Set(['debug', 'info', 'warn', 'error']));
  expect(events.at(-1).msg).toBe('Stopped');
  const { password } = new URL(databaseUrl);
  // `[hidden]` would mean that only the last resort had kept a secret out.
  for (const secret of [...secrets, '[hidden]', 'params', ...(password.length > 15 ? [password] : [])]) {
    expect(server.log).not.toContain(secret);
  }
  expect(server.log).not.toMatch(new RegExp(`\\b(${CARD_IDS.join('|')})\\b`, 'i'));
});
