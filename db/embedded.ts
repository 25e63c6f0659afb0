import { existsSync } from 'node:fs';
import { mkdir, rename, rm } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { PGlite } from '@electric-sql/pglite';
import { drizzle } from 'drizzle-orm/pglite';
import { migrate } from 'drizzle-orm/pglite/migrator';
import { type Connection, migrationsFolder } from './connection.ts';
import { failure } from './errors.ts';
import { type FolderLock, lockFolder } from './lock.ts';
import { CHANNEL, readSignal } from './signals.ts';

export const UPKEEP_WRITES = 1_000;
const UPKEEP_INTERVAL_MS = 5 * 60_000;

/** Builds the database beside its place and then moves it in, so that a kill leaves all of it or none. */
async function createDatabase(path: string): Promise<void> {
  const draft = `${path}.new`;
  await rm(draft, { recursive: true, force: true });
  await mkdir(draft, { mode: 0o700 });
  await (await PGlite.create(draft)).close();
  await rename(draft, path);
}

async function openDatabase(path: string): Promise<PGlite> {
  if (!existsSync(path)) await createDatabase(path);
  const client = await PGlite.create(path);
  try {
    await migrate(drizzle(client), { migrationsFolder });
    return client;
  } catch (error) {
    await client.close();
    throw error;
  }
}

export function listenerOn(client: PGlite): Connection['listen'] {
  return async (listener) => {
    const stop = await client.listen(CHANNEL, (payload) => listener(readSignal(payload)));
    return async () => (client.closed ? undefined : stop());
  };
}

function connectionTo(client: PGlite, lock: FolderLock, onError: (error: Error) => void): Connection {
  let writes = 0;
  let upkeep = Promise.resolve();

  // PGlite has no background workers, so dead rows and its write-ahead log would pile up for ever.
  function startUpkeep(): void {
    if (writes === 0) return;
    writes = 0;
    upkeep = upkeep
      .then(async () => {
        await client.exec('vacuum');
        await client.exec('analyze rooms');
        await client.exec('checkpoint');
      })
      .catch((error: unknown) => onError(failure('Upkeep of the embedded database failed', error)));
  }
  const timer = setInterval(startUpkeep, UPKEEP_INTERVAL_MS).unref();

  return {
    kind: 'embedded',
    db: drizzle(client),
    async after(access) {
      if (access === 'write' && ++writes >= UPKEEP_WRITES) startUpkeep();
      // Queries run on this thread: back to back, they would starve timers and sockets.
      await nextTurn();
    },
    lock,
    listen: listenerOn(client),
    async close() {
      clearInterval(timer);
      await upkeep;
      await client.close().finally(lock.release);
    },
  };
}

export async function connectEmbedded(dataDir: string, onError: (error: Error) => void): Promise<Connection> {
  const folder = resolve(dataDir);
  let lock: FolderLock | undefined;
  try {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    lock = await lockFolder(folder);
    return connectionTo(await openDatabase(join(folder, 'postgres')), lock, onError);
  } catch (error) {
    await lock?.release();
    throw failure(`Cannot open the embedded database in ${folder}`, error);
  }
}
