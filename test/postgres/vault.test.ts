import { sql } from 'drizzle-orm';
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import type { Connection } from '../../db/connection.ts';
import { connect, storeOn } from '../../db/store.ts';
import { change, must } from '../db/samples.ts';
import { useServer } from '../server/harness.ts';
import { fixture, operatorOf, playedTable, reading, seenAt, written } from '../server/vault/samples.ts';
import { vaultSuite } from '../server/vault/suite.ts';
import { admin, createDatabase, databaseUrl, dropDatabase, name } from './database.ts';

const site = useServer();
let connection: Connection;

async function serveFrom(store) {
  await site.stop();
  site.store = store;
  await site.restart();
}

beforeAll(async () => {
  await createDatabase();
  connection = await connect({ databaseUrl, dataDir: 'unused', onError: () => {} });
});

beforeEach(async () => {
  await connection.db.execute(sql`truncate rooms, audit, room_backups, notices cascade`);
  await serveFrom(storeOn(connection));
});

afterAll(async () => {
  await connection?.close();
  await dropDatabase();
});

vaultSuite(site, (query) => connection.db.execute(query));

test('a backup moves a service from the embedded database to PostgreSQL', async () => {
  await serveFrom(site.newStore());
  const { code } = await playedTable(site);
  const seen = await seenAt(site, code);
  const { file } = await written((job) => operatorOf(site).backup({}, job));
  await serveFrom(storeOn(connection));
  await operatorOf(site).restore({}, reading(file));
  expect(await seenAt(site, code)).toEqual(seen);
});

test('a backup is of one moment, whatever is committed while it runs', async () => {
  const room = await must(site.store.create('ABCD2345', change()));
  await operatorOf(site).setBanner({ text: 'Read before the rooms' });
  const pieces = [];
  await site.store.readService(async (piece) => {
    if (pieces.push(piece) > 1) return;
    await must(site.store.commit(room, change()));
    await operatorOf(site).setBanner({ text: null });
  });
  expect(pieces).toMatchObject([
    { type: 'notice' },
    { type: 'audit' },
    { record: { room: { version: 1 }, chain: [{}] } },
  ]);
});

test('a restore that loses its connection leaves nothing, and the process lives', async () => {
  const job = reading(fixture('backup.jsonl.gz'));
  let readings = 0;
  async function* input() {
    yield* job.input();
    if (++readings === 1) return;
    const victims = 'from pg_stat_activity where datname = $1 and xact_start is not null';
    await admin.query(`select pg_terminate_backend(pid, 5000) ${victims}`, [name]);
  }
  await site.stop();
  await expect(operatorOf(site).restore({}, { input })).rejects.toThrow('The restore was interrupted');
  expect([await site.store.roomRows(), await site.store.banner()]).toEqual([[], null]);
  expect(await operatorOf(site).restore({}, job)).toMatchObject({ rooms: 2 });
});
