import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'drizzle-orm';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { UPKEEP_WRITES } from '../../db/embedded.ts';
import { connect, openStore, storeOn } from '../../db/store.ts';
import { change, must, newCode, scratchFolder } from './samples.ts';
import { startChild } from './spawn.ts';
import { type Bench, storeSuite } from './store-suite.ts';

const folder = scratchFolder();
const dataDir = join(folder.path, 'data');
const bench = {} as Bench;
let acknowledged = 0;

// Starting PGlite is slow, so all tests share one database: the one left by two kills.
beforeAll(async () => {
  const creating = startChild('commit', dataDir);
  await creating.until(() => existsSync(join(dataDir, 'postgres.new', 'PG_VERSION'))).finally(creating.kill);
  const committing = startChild('commit', dataDir);
  await committing.until(() => committing.lines.length >= 20).finally(committing.kill);
  acknowledged = Number(committing.lines.at(-1));

  const connection = await connect({ dataDir });
  Object.assign(bench, { store: storeOn(connection), rival: storeOn(connection), db: connection.db });
}, 180_000);

afterAll(async () => {
  await bench.store?.close();
  folder.remove();
});

test('kills during the first start and during play lose no acknowledged commit', async () => {
  const verdict = await bench.store.verify('SURVIVOR');
  expect(verdict.ok).toBe(true);
  expect(verdict.entries).toBeGreaterThanOrEqual(acknowledged);
});

test('the folder is for its owner alone, and a second store is refused', async () => {
  expect(statSync(dataDir).mode & 0o777).toBe(0o700);
  await expect(openStore({ dataDir })).rejects.toThrow(`${dataDir}: it is in use by process ${process.pid}`);
  await expect(bench.store.ping()).resolves.toBeUndefined();
});

test('a data folder that is a file is refused by name', async () => {
  const file = join(dataDir, 'postgres', 'PG_VERSION');
  await expect(openStore({ dataDir: file })).rejects.toThrow(`Cannot open the embedded database in ${file}`);
});

storeSuite(bench);

test('upkeep runs after enough writes', async () => {
  const { code } = await must(bench.store.create(newCode(), change()));
  const redo = async () => (await bench.db.execute(sql`select redo_lsn::text from pg_control_checkpoint()`)).rows;
  const before = await redo();
  for (let write = 0; write < UPKEEP_WRITES; write++) await bench.store.setWake(code, null);
  expect(await redo()).not.toEqual(before);
});

test('closing waits for a commit under way, then refuses calls and frees the folder', async () => {
  const creating = bench.store.create('LASTWORD', change());
  await bench.store.close();
  const room = await must(creating);
  await expect(bench.store.ping()).rejects.toThrow('The store is closed');
  bench.store = await openStore({ dataDir });
  expect(await bench.store.load('LASTWORD')).toEqual({ ok: true, room });
});
