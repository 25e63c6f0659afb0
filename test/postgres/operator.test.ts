import pg from 'pg';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { openStore } from '../../db/store.ts';
import { createOperator } from '../../server/operator/index.ts';
import { until, useServer } from '../server/harness.ts';
import { changesSuite } from '../server/operator/changes-suite.ts';
import { rewindSuite } from '../server/operator/rewind-suite.ts';
import { createDatabase, databaseUrl, dropDatabase } from './database.ts';

const sql = new pg.Client(databaseUrl);
const lost = [];
let stores = [];

beforeAll(async () => {
  await createDatabase();
  stores = await Promise.all(
    [1, 2].map(() => openStore({ databaseUrl, dataDir: 'unused', onError: (error) => lost.push(error) })),
  );
  await sql.connect();
});

afterAll(async () => {
  await Promise.all([sql.end(), ...stores.map((store) => store.close())]);
  await dropDatabase();
});

// The server and the operator share nothing but the database.
const site = useServer(undefined, () => ({ sql, store: stores[0] }));
const operator = () => createOperator({ store: stores[1], source: 'console' });

changesSuite(site, operator);
rewindSuite(site, operator);

test('a change made while the server was not listening is picked up when it listens again', async () => {
  const code = await site.create();
  const guest = await site.join(code);
  const { rowCount } = await sql.query(
    `select pg_terminate_backend(pid, 5000) from pg_stat_activity
     where datname = current_database() and query in ('listen sietch', 'select 1')`,
  );
  expect(rowCount).toBe(1);
  await Promise.all([operator().pause({ code }), operator().setBanner({ text: 'Missed' })]);
  await until(() => guest.now.table.paused && site.server.tables.banner === 'Missed');
  expect(lost[0].message).toContain('Lost a connection');
  await operator().resume({ code });
  await until(() => !guest.now.table.paused);
});

test('of two operators who expect the same version, one is refused', async () => {
  const code = await site.create();
  const results = await Promise.allSettled(
    stores.map((store) =>
      createOperator({ store, source: 'command line' }).configure({ code, expectedVersion: 1, rules: 'advanced' }),
    ),
  );
  expect(results.map(({ reason }) => reason?.message).sort()).toEqual(['The room is at version 2, not 1.', undefined]);
});

/** Fails these statements without sending them, as the driver does with one that times out while it is queued. */
function timeOut(...statements) {
  const { query } = pg.Client.prototype;
  return vi.spyOn(pg.Client.prototype, 'query').mockImplementation(function (...args) {
    return statements.includes(args[0].text)
      ? Promise.reject(new Error('Query read timeout'))
      : query.apply(this, args);
  });
}

test('a write that follows a transaction whose rollback timed out is really committed', async () => {
  const code = await site.create();
  const outage = timeOut('commit', 'rollback');
  await expect(operator().pause({ code })).rejects.toThrow('did not answer');
  outage.mockRestore();
  expect(await stores[0].audit({ code, limit: 5 })).toMatchObject([{ action: 'pause', outcome: 'failed' }]);
  expect(await operator().pause({ code })).toMatchObject({ version: 2 });
});

test('transactions that cannot begin do not use up the connections', async () => {
  const code = await site.create();
  const outage = timeOut('begin');
  for (let tries = 0; tries < 11; tries++)
    await expect(stores[1].amend(code, () => null)).rejects.toThrow('read timeout');
  outage.mockRestore();
  expect(await operator().pause({ code })).toMatchObject({ version: 2 });
});
