// The time from the start of the server's process to its first join served, with 10,000 rooms on PostgreSQL.
// Arguments replace those given to node: `--import tsx server/cli/main.ts` measures the sources instead of the bundle.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpus, loadavg } from 'node:os';
import { Client } from 'colyseus.js';
import { sql } from 'drizzle-orm';
import { connect, storeOn } from '../../db/store.ts';
import { playAutomatic } from '../../server/table/automatic.ts';
import { holderOf } from '../../server/table/document.ts';
import { changeOf } from '../../server/table/ledger.ts';
import { newTable } from '../../server/table/setup.ts';
import { newToken } from '../../shared/codes.ts';
import { createSchema } from '../../shared/protocol.ts';
import { readTable } from '../../shared/sync.ts';
import { scratchFolder } from '../db/samples.ts';
import { createDatabase, databaseUrl, dropDatabase } from '../postgres/database.ts';
import { addressOf, statOf } from './processes.ts';
import { codeOf } from './site.ts';

const ROOMS = 10_000;
const DUE = 200;
const RUNS = 5;
const TARGET_MS = 2000;
const program = process.argv.length > 2 ? process.argv.slice(2) : ['dist/server/main.js'];
const token = newToken();
const folder = scratchFolder();

/** A table of six, played by its bots up to a turn. With `seated`, a person then holds the first seat. */
function sample(start: boolean, turn: number, seated: boolean) {
  const { document, work } = newTable(codeOf(0), createSchema.parse({ bots: 6, start, visibility: 'public' }));
  for (let version = 1; document.game && !document.game.state.result && document.game.state.turn < turn; version++) {
    work.log = playAutomatic(document, { version, watched: false, failures: 0 }).work.log;
  }
  if (seated) Object.assign(document.seats[0], { bot: null, holder: holderOf(token) });
  return changeOf(document, work, 0, null);
}

async function fill(store) {
  const [playing, lobby, finished] = [sample(true, 2, true), sample(false, 0, true), sample(true, 11, true)];
  const indexes = Array.from({ length: ROOMS }).keys();
  async function work() {
    for (const index of indexes) {
      const change = index <= DUE ? playing : [playing, lobby, finished][index % 3];
      await store.create(codeOf(index), { ...change, document: { ...change.document, code: codeOf(index) } });
      if (index % 2000 === 0) console.error(`Stored ${index} of ${ROOMS} rooms`);
    }
  }
  await Promise.all([work(), work(), work()]);
}

async function firstJoin() {
  const env = {
    ...process.env,
    DATABASE_URL: databaseUrl,
    REDIS_URL: '',
    DATA_DIR: folder.path,
    HOST: '127.0.0.1',
    PORT: '0',
  };
  const began = performance.now();
  const server = spawn(process.execPath, [...program, 'serve', '--json'], {
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const ended = once(server, 'exit');
  try {
    const url = await addressOf(server);
    const listening = performance.now() - began;
    const response = await fetch(`${url}/api/games/${codeOf(0)}/join`, {
      method: 'POST',
      body: JSON.stringify({ token }),
    });
    const room = await new Client(url).consumeSeatReservation(await response.json());
    await new Promise((resolve) => room.onStateChange.once(resolve));
    const result = { listening, joined: performance.now() - began, cpu: statOf(server.pid)?.cpuMs };
    if (!readTable(room.state).view?.seat) throw new Error("The join did not bring the seat's view.");
    await room.leave();
    return result;
  } finally {
    server.kill('SIGKILL');
    await ended;
  }
}

await createDatabase();
const connection = await connect({ databaseUrl, dataDir: folder.path });
try {
  await fill(storeOn(connection));
  console.log(`Node ${process.version} on ${cpus().length} x ${cpus()[0]?.model}; ${ROOMS} rooms, ${DUE} of them due`);
  const times = [];
  for (let run = 0; run < RUNS; run++) {
    await connection.db.execute(sql`update rooms set wake_at = 1 where code > ${codeOf(0)} and code <= ${codeOf(DUE)}`);
    const { listening, joined, cpu } = await firstJoin();
    times.push(joined);
    console.log(
      `Listening after ${listening.toFixed(0)} ms, joined after ${joined.toFixed(0)} ms, ${cpu ?? '?'} ms of CPU`,
    );
  }
  const median = times.toSorted((a, b) => a - b)[Math.floor(RUNS / 2)];
  console.log(
    `Median ${median.toFixed(0)} ms (target ${TARGET_MS} ms), at a load average of ${loadavg()[0].toFixed(1)}`,
  );
} finally {
  await connection.close();
  await dropDatabase();
  folder.remove();
}
