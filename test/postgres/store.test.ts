import { readdirSync } from 'node:fs';
import { sql } from 'drizzle-orm';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { migrationsFolder } from '../../db/connection.ts';
import { connect, openStore, storeOn } from '../../db/store.ts';
import { change, must, newCode } from '../db/samples.ts';
import { type Bench, storeSuite } from '../db/store-suite.ts';
import { admin, createDatabase, databaseUrl, dropDatabase, name } from './database.ts';

const errors: Error[] = [];
const options = { databaseUrl, dataDir: 'unused', onError: (error) => errors.push(error) };
const bench = {} as Bench;

beforeAll(async () => {
  await createDatabase();
  const [connection, rival, ...others] = await Promise.all([
    connect(options),
    ...[1, 2, 3, 4].map(() => openStore(options)),
  ]);
  await Promise.all(others.map((store) => store.close()));
  Object.assign(bench, { store: storeOn(connection), rival, db: connection.db });
});

afterAll(async () => {
  await Promise.all([bench.store?.close(), bench.rival?.close()]);
  await dropDatabase();
});

test('stores that start together on an empty database run each migration once', async () => {
  const { rows } = await bench.db.execute(sql`select hash from drizzle.__drizzle_migrations`);
  expect(rows).toHaveLength(readdirSync(migrationsFolder).filter((file) => file.endsWith('.sql')).length);
});

storeSuite(bench);

test('through an outage calls fail, the process lives, and afterwards play goes on', async () => {
  const room = await must(bench.store.create(newCode(), change()));
  await bench.rival.ping();
  const cutShort = expect(bench.db.execute(sql`select pg_sleep(30)`)).rejects.toThrow();
  await admin.query(`alter database ${name} allow_connections false`);
  await admin.query('select pg_terminate_backend(pid, 5000) from pg_stat_activity where datname = $1', [name]);
  await cutShort;
  await vi.waitFor(() => expect(errors[0]?.message).toContain('Lost a connection to PostgreSQL'));
  await expect(bench.store.ping()).rejects.toThrow();
  await expect(bench.store.commit(room, change())).rejects.toThrow();

  await admin.query(`alter database ${name} allow_connections true`);
  await vi.waitFor(() => bench.store.ping());
  expect((await must(bench.store.commit(room, change()))).version).toBe(2);
});

test('a wrong DATABASE_URL is refused with the cause', async () => {
  await expect(openStore({ ...options, databaseUrl: `${databaseUrl.replace(name, 'no_such_db')}` })).rejects.toThrow(
    /Cannot open the PostgreSQL database in DATABASE_URL: .*no_such_db/,
  );
  await expect(openStore({ ...options, databaseUrl: 'sietch' })).rejects.toThrow('DATABASE_URL must look like');
});
