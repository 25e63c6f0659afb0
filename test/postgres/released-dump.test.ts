// The dump is a database as a release left it. It is never regenerated: a change that it fails needs a migration.
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import pg from 'pg';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { openStore, type Store } from '../../db/store.ts';
import { createBot } from '../../engine/bots/index.ts';
import { seatAccess, waitingSeats } from '../../engine/index.ts';
import { verifyRoom } from '../../server/operator/verify.ts';
import { type RunningServer, startServer } from '../../server/server.ts';
import { readSettings } from '../../server/settings.ts';
import { PHASES } from '../../shared/phases.ts';
import { call, connect } from '../server/harness.ts';
import { createDatabase, databaseUrl, dropDatabase } from './database.ts';
import { DUMPED_FACTIONS, dumpedToken } from './dump.ts';

const realNow = Date.now;
const codes = {};
const reports = [];
let store: Store;
let server: RunningServer;

beforeAll(async () => {
  await createDatabase();
  const sql = new pg.Client(databaseUrl);
  await sql.connect();
  await sql.query(
    gunzipSync(readFileSync(new URL('../fixtures/format-1/database.sql.gz', import.meta.url))).toString(),
  );
  const { rows } = await sql.query('select code, summary, updated_at from public.rooms');
  await sql.end();
  for (const { code, summary } of rows) codes[JSON.parse(summary).title] = code;
  // Its clocks and votes would have run out long ago, and its lobby expired.
  const offset = Math.max(...rows.map((row) => Number(row.updated_at))) - realNow();
  Date.now = () => realNow() + offset;
  store = await openStore({ databaseUrl, dataDir: 'unused' });
  const settings = readSettings({ PORT: '0', HOST: '127.0.0.1', LOG_LEVEL: 'silent', LIMIT_MESSAGE_BURST: '10000' });
  server = await startServer({ settings, store, report: (context, error) => reports.push(`${context}: ${error}`) });
});

afterAll(async () => {
  await server?.close();
  await store?.close();
  Date.now = realNow;
  await dropDatabase();
  expect(reports).toEqual([]);
});

async function joinAll(code) {
  const guests = {};
  for (const faction of DUMPED_FACTIONS) {
    guests[faction] = await connect(server.url, `/api/games/${code}/join`, dumpedToken(faction));
  }
  return guests;
}

async function playToNextPhase(code, guests) {
  const table = await server.tables.open(code);
  const read = () => table.read(({ document }) => structuredClone(document.game.state));
  const bot = createBot('easy', 'dump');
  const { phase } = await read();
  for (let state = await read(); state.phase === phase && !state.result; state = await read()) {
    const { seat, decision, answer } = bot.act(seatAccess(state, waitingSeats(state)[0]));
    const { decisions, offers } = (await guests[seat].caughtUp()).view.seat;
    const prompt = [...decisions, ...offers].find(({ id }) => id.split('~')[0] === decision);
    // A standing order may answer first.
    const { error } = await guests[seat].send('act', { decision: prompt?.id ?? decision, answer });
    if (error) expect(await read()).not.toEqual(state);
  }
  expect((await verifyRoom(store, code)).ok).toBe(true);
}

test.each(PHASES)('a table saved in %s opens with its decision, chat and notes, and plays on', async (phase) => {
  const guests = await joinAll(codes[phase]);
  expect(guests.atreides.now).toMatchObject({
    view: { phase, waiting: { factions: expect.any(Array) } },
    chat: [{ text: 'Welcome' }],
    privateChat: [{ text: 'Between us' }],
    notes: { text: 'Trust nobody' },
  });
  await playToNextPhase(codes[phase], guests);
});

test('a saved waiting room starts its game', async () => {
  const guests = await joinAll(codes.lobby);
  await guests.atreides.must('start');
  await playToNextPhase(codes.lobby, guests);
});

test('a table with a takeback behind it keeps its pause, stand-in, handover and vote, and plays on', async () => {
  const guests = await joinAll(codes.eventful);
  const { table, standing } = guests.harkonnen.now;
  expect(table).toMatchObject({ recess: { by: 2 }, motions: [{ kind: 'end', agreed: [1] }] });
  expect([table.seats[2].standIn.cause, typeof standing.handoverEndsAt]).toEqual(['asked', 'number']);
  await guests.ixians.must('return');
  await guests.ixians.must('vote', { motion: table.motions[0].id, agree: false });
  await guests.ixians.must('resume');
  await playToNextPhase(codes.eventful, guests);
});

test('a finished game keeps its download, its final screen and its replay', async () => {
  const path = `/api/games/${codes.finished}`;
  expect((await call(server.url, `${path}/download`)).body.result.winners).not.toEqual([]);
  expect((await call(server.url, `${path}/finale`)).body.seats).toHaveLength(DUMPED_FACTIONS.length);
  expect((await call(server.url, `${path}/replay`, {})).status).toBe(200);
  expect((await verifyRoom(store, codes.finished)).ok).toBe(true);
});
