import pg from 'pg';
import { afterAll, beforeAll } from 'vitest';
import { openStore } from '../../db/store.ts';
import { alertsSuite } from '../server/alerts/suite.ts';
import { useServer } from '../server/harness.ts';
import { createDatabase, databaseUrl, dropDatabase } from './database.ts';

const database = { sql: new pg.Client(databaseUrl), store: null };

beforeAll(async () => {
  await createDatabase();
  database.store = await openStore({ databaseUrl, dataDir: 'unused' });
  await database.sql.connect();
});

afterAll(async () => {
  await Promise.all([database.sql.end(), database.store.close()]);
  await dropDatabase();
});

alertsSuite(useServer(undefined, () => database));
