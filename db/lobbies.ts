import { and, eq, inArray, lt, type SQL } from 'drizzle-orm';
import { readRecords } from './archive.ts';
import { keepBackup } from './backups.ts';
import type { Database } from './connection.ts';
import { writeAudit } from './office.ts';
import { rooms } from './schema.ts';
import { sendSignal } from './signals.ts';

function lobbyUnusedSince(time: number): SQL | undefined {
  return and(eq(rooms.status, 'lobby'), lt(rooms.updatedAt, time));
}

export async function touchLobbies(db: Database, codes: readonly string[], before: number): Promise<void> {
  await db
    .update(rooms)
    .set({ updatedAt: Date.now() })
    .where(and(inArray(rooms.code, [...codes]), lobbyUnusedSince(before)));
}

export function expireLobbies(db: Database, before: number, limit: number): Promise<string[]> {
  return db.transaction(async (tx) => {
    // A row that is locked is being used, or being expired by another process.
    const due = await tx
      .select({ code: rooms.code })
      .from(rooms)
      .where(lobbyUnusedSince(before))
      .limit(limit)
      .for('update', { skipLocked: true });
    const codes = due.map(({ code }) => code);
    // A game that was rewound to its waiting room is a lobby too, with all its moves in its chain.
    for (const record of await readRecords(tx, codes)) await keepBackup(tx, record, 'expire');
    await tx.delete(rooms).where(inArray(rooms.code, codes));
    const detail = `Deleted a lobby that nobody had used since ${new Date(before).toISOString()}.`;
    for (const code of codes) {
      await writeAudit(tx, { source: 'server', action: 'expire', code, outcome: 'done', detail });
      await sendSignal(tx, { kind: 'room', code });
    }
    return codes;
  });
}
