import { promisify } from 'node:util';
import { gunzip, gzip } from 'node:zlib';
import { and, desc, eq, getTableColumns, lt, ne } from 'drizzle-orm';
import { readRecords } from './archive.ts';
import { archiveOf, type RoomRecord } from './archive-format.ts';
import type { Database } from './connection.ts';
import { matching } from './office.ts';
import { BACKUP_DAYS, type BackupEntry, type OfficeQuery, RECOVERY } from './office-types.ts';
import { roomBackups, rooms } from './schema.ts';

const DAY_MS = 24 * 60 * 60_000;
const { archive: _archive, ...entryColumns } = getTableColumns(roomBackups);

/** Reads a room, and keeps everyone else from writing to it until the transaction ends. */
export async function holdRecord(tx: Database, code: string): Promise<RoomRecord | undefined> {
  await tx.select({ code: rooms.code }).from(rooms).where(eq(rooms.code, code)).for('update');
  return (await readRecords(tx, [code]))[0];
}

/** Gives the new backup's id, and drops those that have had their time. */
export async function keepBackup(db: Database, record: RoomRecord, action: string): Promise<number> {
  const at = Date.now();
  const { code, version } = record.room;
  const archive = (await promisify(gzip)(JSON.stringify(archiveOf(record)))).toString('base64');
  await db
    .delete(roomBackups)
    .where(and(lt(roomBackups.at, at - BACKUP_DAYS * DAY_MS), ne(roomBackups.action, RECOVERY)));
  const [kept] = await db
    .insert(roomBackups)
    .values({ at, code, version, action, archive })
    .returning({ id: roomBackups.id });
  if (!kept) throw new Error(`The backup of room ${code} was not stored.`);
  return kept.id;
}

export function listBackups(db: Database, query: OfficeQuery): Promise<BackupEntry[]> {
  return db
    .select(entryColumns)
    .from(roomBackups)
    .where(matching(roomBackups, query))
    .orderBy(desc(roomBackups.id))
    .limit(query.limit);
}

export async function readBackup(db: Database, id: number): Promise<{ entry: BackupEntry; file: Buffer } | null> {
  const [found] = await db.select().from(roomBackups).where(eq(roomBackups.id, id));
  if (!found) return null;
  const { archive, ...entry } = found;
  return { entry, file: await promisify(gunzip)(Buffer.from(archive, 'base64')) };
}
