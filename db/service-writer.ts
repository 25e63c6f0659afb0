import { eq, inArray, isNotNull, sql } from 'drizzle-orm';
import type { Channel, PushKeys } from './alert-types.ts';
import { KEYS_ID, offerPushKeys, readChannels } from './alerts.ts';
import { insertAll, insertRecords } from './archive.ts';
import type { RoomRecord } from './archive-format.ts';
import { holdRecord, keepBackup } from './backups.ts';
import type { Database } from './connection.ts';
import { writeAudit } from './office.ts';
import type { AuditNote } from './office-types.ts';
import { alertChannels, audit, notices, pushKeys, roomBackups, rooms } from './schema.ts';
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

/** Their rooms have been written anew, so each channel must look at its room again. */
function insertChannels(tx: Database, channels: Channel[]): Promise<void> {
  const rows = channels.map((channel) => ({ ...channel, seenVersion: 0, leasedUntil: 0 }));
  return insertAll(tx, alertChannels, rows);
}

/** Devices are bound to the keys, so those in use stay. Says whether the given ones are now in force. */
async function adoptPushKeys(tx: Database, keys: PushKeys): Promise<boolean> {
  const inUse = (await tx.$count(alertChannels, isNotNull(alertChannels.holder))) > 0;
  if (!inUse) await tx.update(pushKeys).set(keys).where(eq(pushKeys.id, KEYS_ID));
  return (await offerPushKeys(tx, keys)).publicKey === keys.publicKey;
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
    // A room's file holds no channels, so those of the room that it replaces carry on.
    const channels = await readChannels(tx, code);
    const backup = replace ? await displace(tx, code, 'import') : null;
    await insertRecords(tx, [record]);
    await insertChannels(tx, channels);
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
    const channels: Channel[] = [];
    let keys: PushKeys | undefined;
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
      else if (piece.type === 'push-keys') keys = piece.row;
      else if (piece.type === 'alert-channel') channels.push(piece.row);
      else if (!logged.has(auditKey(piece.row))) entries.push(piece.row);
      waiting += piece.type === 'room' ? rowsIn(piece.record) : 1;
      if (waiting >= ROWS_A_BATCH) await flush();
    }
    await flush();
    const canPush = keys !== undefined && (await adoptPushKeys(tx, keys));
    await insertChannels(tx, canPush ? channels : channels.filter(({ holder }) => holder === null));
    const restored = { replaced, kept: Math.max(0, before - replaced) };
    await writeAudit(tx, note(restored));
    await sendSignal(tx, { kind: 'banner' });
    return restored;
  });
}
