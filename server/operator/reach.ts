import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Control, FolderInUse, findOwner } from '../../db/lock.ts';
import { openStore, type Store } from '../../db/store.ts';
import type { Settings } from '../settings.ts';
import type { Operator } from './operator.ts';
import { remoteOperator } from './remote.ts';

type Place = Pick<Settings, 'databaseUrl' | 'dataDir'>;

/** Long enough for a server to start or stop, and for a short command to end. */
const PATIENCE_MS = 30_000;
const LOOK_MS = 200;

/** The embedded database itself, or the way to the server that holds it. */
async function reachEmbedded(dataDir: string, progress: (line: string) => void): Promise<Store | Control> {
  const folder = resolve(dataDir);
  if (!existsSync(folder)) progress(`Creating an empty database in ${folder}`);
  const deadline = Date.now() + PATIENCE_MS;
  let awaited: number | undefined;
  for (;;) {
    const owner = await findOwner(folder);
    if (owner?.control) return owner.control;
    if (owner === null || Date.now() >= deadline) {
      try {
        return await openStore({ dataDir });
      } catch (error) {
        if (Date.now() >= deadline || !(error instanceof Error && error.cause instanceof FolderInUse)) throw error;
      }
    } else if (owner.pid !== awaited) {
      awaited = owner.pid;
      progress(`Waiting for process ${awaited}, which holds the database`);
    }
    await sleep(LOOK_MS);
  }
}

/** Lends the command line an operator for the database that the settings name. */
export async function withOperator<Result>(
  { databaseUrl, dataDir }: Place,
  work: (operator: Operator) => Promise<Result>,
  progress: (line: string) => void = () => undefined,
): Promise<Result> {
  const reached = await (databaseUrl ? openStore({ databaseUrl, dataDir }) : reachEmbedded(dataDir, progress));
  if ('key' in reached) return work(remoteOperator(reached));
  try {
    const { createOperator } = await import('./index.ts');
    return await work(createOperator({ store: reached, source: 'command line' }));
  } finally {
    await reached.close();
  }
}
