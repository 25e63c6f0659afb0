/** The server's bundle on a database of its own, and tables at which colyseus.js clients play recorded games. */
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { Client } from 'colyseus.js';
import { sql } from 'drizzle-orm';
import { connect, storeOn } from '../../db/store.ts';
import { view } from '../../engine/index.ts';
import { CODE_ALPHABET, newRequestId } from '../../shared/codes.ts';
import { REPLY, readTable } from '../../shared/sync.ts';
import { scratchFolder } from '../db/samples.ts';
import { admin, name, databaseUrl as someDatabase } from '../postgres/database.ts';
import { comparable, plant } from '../server/games.ts';
import { inBatches } from './measures.ts';
import { launch, postgresClock } from './processes.ts';
import { games, positionAfter } from './recordings.ts';

const BUNDLE = process.env.BENCH_BUNDLE ?? 'dist/server/main.js';
const GAMES = 8;
const STARTS_A_GAME = 13;
/** It has no factor in common with the number of starts, so it meets them all. */
const STRIDE = 37;
/** All clients have one address, and play faster than people do. */
const ROOMY = { LIMIT_REQUESTS_PER_MINUTE: '1000000', LIMIT_MESSAGES_PER_SECOND: '1000000' };

export function codeOf(index) {
  return [...String(index).padStart(8, '0')].map((digit) => CODE_ALPHABET[Number(digit)]).join('');
}

/** A connection that counts the frames that it gets after the first state. Unless it `decodes`, it then drops them. */
export async function join(url, path, { token = undefined, decodes = true } = {}) {
  const response = await fetch(`${url}/api${path}/join`, { method: 'POST', body: JSON.stringify({ token }) });
  if (!response.ok) throw new Error(`A join failed: ${await response.text()}`);
  const room = await new Client(url).consumeSeatReservation(await response.json());
  if (!decodes) Object.assign(room.serializer, { setState() {}, patch() {} });
  await new Promise((resolve) => room.onStateChange.once(resolve));
  const awaited = new Map();
  const guest = {
    room,
    bytes: 0,
    frames: 0,
    async must(type, fields = {}) {
      const id = newRequestId();
      room.send(type, { id, ...fields });
      const { error } = await new Promise((resolve) => awaited.set(id, resolve));
      awaited.delete(id);
      if (error) throw new Error(`A message of type ${type} failed: ${error.message}`);
    },
  };
  room.connection.transport.ws.on('message', ({ byteLength }) => {
    guest.bytes += byteLength;
    guest.frames++;
  });
  room.onMessage(REPLY, (reply) => awaited.get(reply.id)(reply));
  room.onLeave((code) => {
    for (const resolve of awaited.values()) resolve({ error: { message: `The socket closed with ${code}.` } });
  });
  return guest;
}

async function sitAt(url, game, { code, tokens, played }, decodes) {
  const seats = new Map();
  for (const [faction, token] of Object.entries(tokens)) {
    seats.set(faction, await join(url, `/games/${code}`, { token, decodes }));
  }
  const table = {
    code,
    played,
    guests: [...seats.values()],
    get left() {
      return game.actions.length - table.played;
    },
    /** Resolves when the next action is acknowledged. */
    move() {
      const { seat, decision, answer } = game.actions[table.played++];
      return seats.get(seat).must('act', { decision, answer });
    },
    /** Throws unless every seat sees the game as the engine has it. */
    async check() {
      const { state } = positionAfter(game, table.played);
      for (const [faction, { room, must }] of decodes ? seats : []) {
        await must('ping');
        assert.deepEqual(comparable(readTable(room.state).view), comparable(view(state, faction)));
      }
    },
    leave: () => Promise.all(table.guests.map(({ room }) => room.leave())),
  };
  return table;
}

async function startSite(connection, databaseUrl, folder, settings) {
  const { rows } = await connection.db.execute(sql`select pg_backend_pid() as pid`);
  const postgresMs = postgresClock(rows[0].pid);
  const store = storeOn(connection);
  const environment = { DATABASE_URL: databaseUrl, DATA_DIR: folder.path, LOG_LEVEL: 'warn', ...ROOMY, ...settings };
  const server = await launch([BUNDLE, 'serve', '--json'], environment);
  let stored = 0;
  const site = {
    ...server,
    db: connection.db,
    cpu: async () => ({ node: await server.ask('cpuMs'), postgres: postgresMs() }),
    async storedBytes() {
      const { rows } = await connection.db.execute(sql`select pg_database_size(current_database()) as bytes`);
      return Number(rows[0].bytes);
    },
    /** Stores a table of six people. */
    async plant(position, pace) {
      const { code, tokens } = await plant({ store }, position, { code: codeOf(stored++), pace });
      return { code, tokens, played: position.played };
    },
    open: async (game, played = 0, pace = 'live') =>
      sitAt(server.url, game, await site.plant(positionAfter(game, played), pace), true),
    /** Opens tables that are spread evenly over the length of their games, with so many actions left at least. */
    openMany(count, { actionsEach = 1, decodes = (_index) => true, pace = 'live' } = {}) {
      const starts = games(GAMES).flatMap((game) =>
        Array.from({ length: STARTS_A_GAME }, (_, step) => {
          const played = Math.floor(((game.actions.length - actionsEach) * step) / STARTS_A_GAME);
          return { game, position: positionAfter(game, played) };
        }),
      );
      return inBatches(Array(count).fill(null), async (_, index) => {
        const { game, position } = starts[(index * STRIDE) % starts.length];
        return sitAt(server.url, game, await site.plant(position, pace), decodes(index));
      });
    },
    async tablesLoaded() {
      const metrics = await (await fetch(`${server.url}/metrics`)).text();
      return Number(/^sietch_tables_loaded (\d+)/m.exec(metrics)[1]);
    },
    async unloaded() {
      while ((await site.tablesLoaded()) > 0) await sleep(200);
    },
  };
  return site;
}

let databases = 0;

/** Runs a measurement on a new server with a new database. */
async function withSite(measure, settings = {}) {
  const database = `${name}_${++databases}`;
  const databaseUrl = Object.assign(new URL(someDatabase), { pathname: database }).href;
  const folder = scratchFolder();
  await admin.query(`create database ${database}`);
  let [connection, site] = [null, null];
  try {
    connection = await connect({ databaseUrl, dataDir: folder.path });
    site = await startSite(connection, databaseUrl, folder, settings);
    return await measure(site);
  } finally {
    await site?.stop();
    await connection?.close();
    await admin.query(`drop database ${database} with (force)`);
    folder.remove();
  }
}

/** Gives the job a function that runs one measurement. */
export async function withDatabase(job) {
  await admin.connect();
  try {
    const { rows } = await admin.query("select version(), current_setting('fsync') as fsync");
    console.log(`\n${rows[0].version.split(' ', 2).join(' ')}, with fsync ${rows[0].fsync}`);
    await job(withSite);
  } finally {
    await admin.end();
  }
}
