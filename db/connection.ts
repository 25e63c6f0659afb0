import { fileURLToPath } from 'node:url';
import type { PgDatabase, PgQueryResultHKT } from 'drizzle-orm/pg-core';
import type { Store } from './types.ts';

export type Database = PgDatabase<PgQueryResultHKT>;

/** An open, migrated database of either kind. */
export interface Connection {
  kind: Store['kind'];
  db: Database;
  /** Awaited after each call of the store. */
  after?(access: 'read' | 'write'): Promise<void>;
  lock?: Store['lock'];
  listen: Store['listen'];
  close(): Promise<void>;
}

export const migrationsFolder = fileURLToPath(new URL('../drizzle', import.meta.url));
