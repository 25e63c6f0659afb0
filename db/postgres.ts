import { drizzle } from 'drizzle-orm/node-postgres';
import { migrate } from 'drizzle-orm/node-postgres/migrator';
import pg from 'pg';
import { type Connection, type Database, migrationsFolder } from './connection.ts';
import { failure } from './errors.ts';
import { listenTo } from './listener.ts';

/** Any number will do, so long as every process uses the same. */
const MIGRATION_LOCK = 10_191;
const CONNECT_TIMEOUT_MS = 5_000;
const QUERY_TIMEOUT_MS = 15_000;

/**
 * Every commit compresses a snapshot, and LZ4 does that several times faster than the default method. This does nothing
 * on a server that lacks it, or whose operator has chosen a method.
 */
const PREFER_LZ4 = `select set_config(name, 'lz4', false) from pg_settings
  where name = 'default_toast_compression' and source = 'default' and 'lz4' = any(enumvals)`;

async function migrateAlone(config: pg.ClientConfig, onError: (error: Error) => void): Promise<void> {
  const client = new pg.Client(config);
  client.on('error', onError);
  await client.connect();
  try {
    // The lock ends with the connection, so a killed process cannot keep it.
    await client.query('select pg_advisory_lock($1)', [MIGRATION_LOCK]);
    await migrate(drizzle(client), { migrationsFolder });
  } finally {
    await client.end();
  }
}

/**
 * Drizzle would keep a connection whose `begin` failed, and hand back one whose `rollback` timed out. That one is still
 * in its transaction, where the next move would be acknowledged and never committed. So any failure ends the connection.
 */
function databaseOn(pool: pg.Pool): Database {
  const db: Database = drizzle(pool);
  db.transaction = async (work, config) => {
    const client = await pool.connect();
    const alone: Database = drizzle(client);
    let failed = true;
    try {
      const result = await alone.transaction(work, config);
      failed = false;
      return result;
    } finally {
      client.release(failed);
    }
  };
  return db;
}

export async function connectPostgres(url: string, onError: (error: Error) => void): Promise<Connection> {
  // pg would take anything else for a database on a host named "base".
  if (!/^(postgres(ql)?:\/\/|socket:|\/)/.test(url)) {
    throw new Error('DATABASE_URL must look like postgres://USER:PASSWORD@HOST:PORT/DATABASE');
  }
  const config = {
    connectionString: url,
    fallback_application_name: 'sietch',
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    keepAlive: true,
  };
  const onLost = (error: Error): void => onError(failure('Lost a connection to PostgreSQL', error));
  try {
    await migrateAlone(config, onLost);
  } catch (error) {
    throw failure('Cannot open the PostgreSQL database in DATABASE_URL', error);
  }
  const pool = new pg.Pool({
    ...config,
    query_timeout: QUERY_TIMEOUT_MS,
    onConnect: (client) => client.query(PREFER_LZ4),
  });
  // Unheard, this event ends the process. The pool drops the connection and opens another when it needs one.
  pool.on('error', onLost);
  // The pool does not listen to a connection that a transaction holds. The transaction's next query reports the loss.
  pool.on('connect', (client) => client.on('error', () => {}));
  return {
    kind: 'postgres',
    db: databaseOn(pool),
    listen: (listener) => listenTo({ ...config, query_timeout: QUERY_TIMEOUT_MS }, listener, onLost),
    close: () => pool.end(),
  };
}
