import { randomUUID } from 'node:crypto';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ColyseusTestServer } from '@colyseus/testing';
import { PGlite } from '@electric-sql/pglite';
import { Client } from 'colyseus.js';
import { drizzle } from 'drizzle-orm/pglite';
import { migrate } from 'drizzle-orm/pglite/migrator';
import { afterEach, beforeEach, expect, vi } from 'vitest';
import { migrationsFolder } from '../../db/connection.ts';
import { listenerOn } from '../../db/embedded.ts';
import { storeOn } from '../../db/store.ts';
import { createLog } from '../../server/log.ts';
import { startServer } from '../../server/server.ts';
import { readSettings } from '../../server/settings.ts';
import { newRequestId, newToken } from '../../shared/codes.ts';
import { REPLY, readTable } from '../../shared/sync.ts';

export function until(condition) {
  return vi.waitUntil(condition, { timeout: 40_000, interval: 2 });
}

export async function call(url, path, body?, headers = {}) {
  const text = typeof body === 'string' ? body : JSON.stringify(body);
  const response = await fetch(url + path, body === undefined ? { headers } : { method: 'POST', body: text, headers });
  const json = response.headers.get('content-type')?.includes('json');
  return { status: response.status, headers: response.headers, body: await (json ? response.json() : response.text()) };
}

/** A real colyseus.js connection that keeps every frame it is sent. */
export async function connect(url, path, token?) {
  const reservation = await call(url, path, { token });
  expect(reservation.body).toHaveProperty('sessionId');
  const room = await new Client(url).consumeSeatReservation(reservation.body);
  const awaited = new Map();
  const guest = {
    room,
    token,
    frames: [],
    replies: [],
    closedWith: null,
    get now() {
      return readTable(room.state);
    },
    get bytes() {
      return Buffer.concat(guest.frames).toString('latin1');
    },
    send(type, fields = {}, id = newRequestId()) {
      room.send(type, { id, ...fields });
      return new Promise((resolve) => awaited.set(id, [...(awaited.get(id) ?? []), resolve]));
    },
    /** Sends a request that must succeed. */
    async must(type, fields = {}, id = undefined) {
      const reply = await guest.send(type, fields, id);
      expect(reply.error).toBeUndefined();
      return reply.result;
    },
    async refusal(type, fields = {}) {
      return (await guest.send(type, fields)).error;
    },
    /** Frames arrive in order, so after this the guest has all that was sent before. */
    async caughtUp() {
      await guest.must('ping');
      guest.frames.pop();
      return guest.now;
    },
  };
  room.connection.transport.ws.addEventListener('message', ({ data }) => guest.frames.push(Buffer.from(data)));
  room.onLeave((code) => {
    guest.closedWith = code;
  });
  room.onMessage(REPLY, (reply) => {
    guest.replies.push(reply);
    awaited.get(reply.id)?.shift()?.(reply);
  });
  await new Promise((resolve) => room.onStateChange.once(resolve));
  return guest;
}

let database: Promise<PGlite> | undefined;

/** One database in memory for all the files that a worker runs, since making one takes seconds. */
function sharedDatabase() {
  database ??= PGlite.create().then(async (client) => {
    await migrate(drizzle(client), { migrationsFolder });
    return client;
  });
  return database;
}

const ROOMY = { LIMIT_MESSAGE_BURST: '100000', LIMIT_QUOTE_BURST: '100000', LIMIT_REQUESTS_PER_MINUTE: '100000' };

/**
 * Gives each test a server on an empty database: the embedded one, unless `postgres` gives a client and a store.
 * A test fails if the server reports a failure that it left unread.
 */
export function useServer(environment = ROOMY, postgres?) {
  const site = {
    sql: null,
    dataDir: join(tmpdir(), `sietch-test-${randomUUID()}`),
    store: null,
    server: null,
    testing: null,
    reports: [],
    /** The lines of the server's log, parsed. Failures go to `reports` instead. */
    logged: [],
    newStore() {
      const after = () => new Promise((resolve) => setImmediate(resolve));
      return storeOn({
        kind: 'embedded',
        db: drizzle(site.sql),
        after,
        listen: listenerOn(site.sql),
        close: async () => {},
      });
    },
    async stop() {
      await site.server?.close();
      site.server = null;
    },
    async restart(changes = {}, options = {}) {
      await site.stop();
      const settings = readSettings({
        DATA_DIR: site.dataDir,
        PORT: '0',
        HOST: '127.0.0.1',
        // No test may reach a real push service.
        PUSH_HOSTS: 'none',
        ...environment,
        ...changes,
      });
      const report = (context, error) => site.reports.push(`${context}: ${error?.stack ?? error}`);
      const log = createLog(settings, { write: (line) => site.logged.push(JSON.parse(line)) });
      site.server = await startServer({ settings, store: site.store, log, report, ...options });
      site.testing = new ColyseusTestServer(Object.assign(site.server.colyseus, { port: site.server.port }));
    },
    call: (path, body?, headers?) => call(site.server.url, path, body, headers),
    async create(body = {}) {
      const { data } = await site.testing.http.post('/api/games', { body });
      return data.code;
    },
    join: (code, token?) => connect(site.server.url, `/api/games/${code}/join`, token),
    lobby: () => connect(site.server.url, '/api/lobby/join'),
    async sit(code, name, wishes = {}) {
      const guest = await site.join(code, newToken());
      await guest.must('sit', { name, ...wishes });
      return guest;
    },
    async saved(code) {
      const { room } = await site.store.load(code);
      return { ...room, document: JSON.parse(room.json) };
    },
    takeReports: () => site.reports.splice(0).join('\n'),
  };
  beforeEach(async () => {
    site.sql = postgres?.().sql ?? (await sharedDatabase());
    await site.sql.query('truncate rooms, audit, room_backups, notices, push_keys cascade');
    site.store = postgres?.().store ?? site.newStore();
    site.logged = [];
    await site.restart();
  });
  afterEach(async () => {
    await site.stop();
    await rm(site.dataDir, { recursive: true, force: true });
    vi.restoreAllMocks();
    expect(site.takeReports()).toBe('');
  });
  return site;
}
