// Plays a table into each phase on an empty PostgreSQL, and saves a dump of it for later releases to open.
// Usage: .ci/with-postgres npm run save-fixtures -- test/fixtures/format-N/NAME.sql.gz
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { openStore } from '../../db/store.ts';
import { createBot } from '../../engine/bots/index.ts';
import { seatAccess, waitingSeats } from '../../engine/index.ts';
import { startServer } from '../../server/server.ts';
import { readSettings } from '../../server/settings.ts';
import { answerQuery } from '../../server/table/queries.ts';
import { newToken } from '../../shared/codes.ts';
import { MODULE_IDS } from '../../shared/modules.ts';
import { PHASES } from '../../shared/phases.ts';
import { createSchema } from '../../shared/protocol.ts';
import { DUMPED_FACTIONS, dumpedToken } from '../postgres/dump.ts';
import { command } from '../server/long-games.ts';

const [file] = process.argv.slice(2);
const databaseUrl = process.env.TEST_DATABASE_URL;
const store = await openStore({ databaseUrl, dataDir: 'unused' });
const settings = readSettings({ PORT: '0', HOST: '127.0.0.1', LOG_LEVEL: 'warn', PUSH_HOSTS: 'none' });
const site = { server: await startServer({ settings, store }) };
const tokens = Object.fromEntries(DUMPED_FACTIONS.map((faction) => [faction, dumpedToken(faction)]));
const [host, second, third] = DUMPED_FACTIONS;

async function waitingRoom(title) {
  const setup = {
    title,
    rules: 'advanced',
    modules: MODULE_IDS,
    pace: 'slow',
    clockMs: 86_400_000,
    botDelayMs: 10_000,
  };
  const code = await site.server.tables.create(createSchema.parse(setup));
  const send = (faction, type, fields?) => command(site, { code, tokens }, faction, type, fields);
  for (const faction of DUMPED_FACTIONS) await send(faction, 'sit', { name: faction, faction });
  await send(host, 'chat', { text: 'Welcome' });
  await send(host, 'chat', { text: 'Between us', to: 2 });
  await send(host, 'notes', { text: 'Trust nobody', base: 0 });
  for (const faction of DUMPED_FACTIONS) await send(faction, 'ready', { ready: true });
  const table = await site.server.tables.open(code);
  return { send, table, read: () => table.read(({ document }) => structuredClone(document)) };
}

async function gameUntil(title, fits) {
  const room = await waitingRoom(title);
  await room.send(host, 'start');
  const bot = createBot('easy', title);
  for (;;) {
    const { state } = (await room.read()).game;
    if (fits(state)) return room;
    const { seat, decision, answer } = bot.act(seatAccess(state, waitingSeats(state)[0]));
    // A standing order may have answered first.
    await room
      .send(seat, 'act', { decision, answer })
      .catch((error) => error.code === 'refused' || Promise.reject(error));
  }
}

await waitingRoom('lobby');
for (const phase of PHASES) await gameUntil(phase, (state) => state.phase === phase);
await gameUntil('finished', (state) => state.result !== null);

const { send, table, read } = await gameUntil('eventful', (state) => state.phase === 'shipment');
const [, { id: move }] = await answerQuery(table, (await read()).seats[0].holder, { type: 'moves', id: 'moves' });
await send(host, 'take-back', { move });
for (const faction of [second, third]) await send(faction, 'vote', { motion: 1, agree: true });
await send(second, 'offer-seat', { key: newToken() });
await send(second, 'pause');
await send(third, 'step-away');
await send(host, 'propose-end');

await site.server.close();
await store.close();
const dump = execFileSync('pg_dump', ['--no-owner', '--rows-per-insert=200', databaseUrl], { maxBuffer: 1 << 28 });
// Without psql's own commands, any driver can run it. An existing fixture is never replaced.
writeFileSync(file, gzipSync(dump.toString().replace(/^\\(un)?restrict .*\n/gm, ''), { level: 9 }), { flag: 'wx' });
process.exit(0);
