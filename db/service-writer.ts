import { eq, inArray, sql } from 'drizzle-orm';
import { insertAll, insertRecords } from './archive.ts';
import type { RoomRecord } from './archive-format.ts';
import { holdRecord, keepBackup } from './backups.ts';
import type { Database } from './connection.ts';
import { writeAudit } from './office.ts';
import type { AuditNote } from './office-types.ts';
import { audit, notices, roomBackups, rooms } from './schema.ts';
import type { Piece } from './service-format.ts';
import { sendSignal } from './signals.ts';
import type { Restored, RestoreOrder, Vault } from './vault-types.ts';

const ROWS_A_BATCH = 500;

type Row<Type> = Extract<Piece, { type: Type; row: unknown }>['row'];

/** Backs a room up and removes it. Gives the backup's id, or null if there is no such room. */
async function displace(tx: Database, code: string, action: string): Promise<number | null> {
  const record = await holdRecord(tx, code);
  if (!record) return null;
  const backup = await keepBackup(tx, record, action);
  await tx.delete(rooms).where(eq(rooms.code, code));
  return backup;
}

export function importRoom(
  db: Database,
  record: RoomRecord,
  replace: boolean,
  note: (backup: number | null) => AuditNote,
): ReturnType<Vault['importRoom']> {
  const { code } = record.room;
  return db.transaction(async (tx) => {
    if (!replace && (await tx.$count(rooms, eq(rooms.code, code))) > 0) return null;
    const backup = replace ? await displace(tx, code, 'import') : null;
    await insertRecords(tx, [record]);
    await writeAudit(tx, note(backup));
    await sendSignal(tx, { kind: 'room', code });
    return { backup };
  });
}

function auditKey({ at, source, action, code, outcome, detail }: Row<'audit'>): string {
  return JSON.stringify([at, source, action, code, outcome, detail]);
}

function backupKey({ at, code, version, action }: Omit<Row<'room-backup'>, 'archive'>): string {
  return JSON.stringify([at, code, version, action]);
}

/** Takes backups newest first. Each keeps its id, by which operators know it, unless another backup has that. */
async function backupAdder(tx: Database): Promise<(row: Row<'room-backup'>) => Promise<void>> {
  const { id, at, code, version, action } = roomBackups;
  const present = new Set((await tx.select({ id, at, code, version, action }).from(roomBackups)).map(backupKey));
  const sequence = sql`pg_get_serial_sequence('room_backups', 'id')`;
  let reserved = 0;
  return async (row) => {
    if (present.has(backupKey(row))) return;
    if (row.id > reserved) await tx.execute(sql`select setval(${sequence}, greatest(nextval(${sequence}), ${row.id}))`);
    reserved = Math.max(reserved, row.id);
    const kept = await tx.insert(roomBackups).values(row).onConflictDoNothing().returning({ id });
    if (kept.length === 0) await tx.insert(roomBackups).values({ ...row, id: undefined });
  };
}

function rowsIn({ chain, receipts, story, chat, notes }: RoomRecord): number {
  // The room's own row is as large as many others.
  return 10 + chain.length + receipts.length + story.length + chat.length + notes.length;
}

export function writeService(
  db: Database,
  pieces: AsyncIterable<Piece>,
  { replace, note }: RestoreOrder,
): Promise<Restored | null> {
  return db.transaction(async (tx) => {
    const before = await tx.$count(rooms);
    if (before > 0 && !replace) return null;
    const logged = new Set((await tx.select().from(audit)).map(auditKey));
    const addBackup = await backupAdder(tx);
    const entries: Row<'audit'>[] = [];
    const records: RoomRecord[] = [];
    let waiting = 0;
    let replaced = 0;

    async function flush(): Promise<void> {
      const codes = records.map(({ room }) => room.code);
      const taken = replace ? await tx.select({ code: rooms.code }).from(rooms).where(inArray(rooms.code, codes)) : [];
      for (const { code } of taken) {
        await displace(tx, code, 'restore');
        await sendSignal(tx, { kind: 'room', code });
      }
      replaced += taken.length;
      await insertAll(tx, audit, entries.splice(0));
      await insertRecords(tx, records.splice(0));
      waiting = 0;
    }

    for await (const piece of pieces) {
      if (piece.type === 'notice') await tx.insert(notices).values(piece.row).onConflictDoNothing();
      else if (piece.type === 'room-backup') await addBackup(piece.row);
      else if (piece.type === 'room') records.push(piece.record);
      else if (!logged.has(auditKey(piece.row))) entries.push(piece.row);
      waiting += piece.type === 'room' ? rowsIn(piece.record) : 1;
      if (waiting >= ROWS_A_BATCH) await flush();
    }
    await flush();
    const restored = { replaced, kept: Math.max(0, before - replaced) };
    await writeAudit(tx, note(restored));
    await sendSignal(tx, { kind: 'banner' });
    return restored;
  });
}
