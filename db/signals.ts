import { sql } from 'drizzle-orm';
import { z } from 'zod';
import type { Database } from './connection.ts';
import type { Signal } from './office-types.ts';

export const CHANNEL = 'sietch';

const signalSchema = z.union([
  z.object({ kind: z.literal('room'), code: z.string() }),
  z.object({ kind: z.literal('banner') }),
]);

/** Inside a transaction, it is heard only if that commits. */
export async function sendSignal(db: Database, signal: Signal): Promise<void> {
  await db.execute(sql`select pg_notify(${CHANNEL}, ${JSON.stringify(signal)})`);
}

/** One that cannot be read, as from a later release, makes the listener look at everything again. */
export function readSignal(payload = ''): Signal {
  try {
    return signalSchema.parse(JSON.parse(payload));
  } catch {
    return { kind: 'missed' };
  }
}
