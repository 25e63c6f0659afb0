import { inArray, sql } from 'drizzle-orm';
import type { PgInsertValue, PgTable } from 'drizzle-orm/pg-core';
import { archiveOf, type RoomArchive, type RoomRecord } from './archive-format.ts';
import type { Database } from './connection.ts';
import { chain, chat, notes, receipts, rooms, story } from './schema.ts';

/** Far below a statement's limit of parameters, in the widest table. */
const ROWS_AT_ONCE = 500;

/** All reads of such a transaction see the database at one moment. */
export const ONE_MOMENT = { isolationLevel: 'repeatable read', accessMode: 'read only' } as const;

function byRoom<Row extends { code: string }>(rows: Row[]): (code: string) => Omit<Row, 'code'>[] {
  const groups = new Map<string, Omit<Row, 'code'>[]>();
  for (const { code, ...row } of rows) {
    const group = groups.get(code) ?? [];
    groups.set(code, group);
    group.push(row);
  }
  return (code) => groups.get(code) ?? [];
}

/** Judges nothing, so it reads a damaged room too. Call it in a transaction that sees one moment or locks the rooms. */
export async function readRecords(db: Database, codes: string[]): Promise<RoomRecord[]> {
  const found = await db.select().from(rooms).where(inArray(rooms.code, codes)).orderBy(rooms.code);
  const chainOf = byRoom(await db.select().from(chain).where(inArray(chain.code, codes)).orderBy(chain.version));
  const receiptsOf = byRoom(
    await db
      .select()
      .from(receipts)
      .where(inArray(receipts.code, codes))
      .orderBy(receipts.version, sql`${receipts.sender} collate "C"`, sql`${receipts.actionId} collate "C"`),
  );
  const storyOf = byRoom(
    await db.select().from(story).where(inArray(story.code, codes)).orderBy(story.version, story.place),
  );
  const chatOf = byRoom(await db.select().from(chat).where(inArray(chat.code, codes)).orderBy(chat.id));
  const notesOf = byRoom(await db.select().from(notes).where(inArray(notes.code, codes)).orderBy(notes.seat));
  return found.map((room) => ({
    room,
    chain: chainOf(room.code),
    receipts: receiptsOf(room.code),
    story: storyOf(room.code),
    chat: chatOf(room.code).map(({ id: _id, ...post }) => post),
    notes: notesOf(room.code),
  }));
}

export async function insertAll<Table extends PgTable>(
  db: Database,
  table: Table,
  rows: PgInsertValue<Table>[],
): Promise<void> {
  for (let first = 0; first < rows.length; first += ROWS_AT_ONCE) {
    await db.insert(table).values(rows.slice(first, first + ROWS_AT_ONCE));
  }
}

/** Adds rooms whose codes are free. Call it in a transaction. */
export async function insertRecords(db: Database, records: readonly RoomRecord[]): Promise<void> {
  function rowsOf<Row>(part: (record: RoomRecord) => Row[]): (Row & { code: string })[] {
    return records.flatMap((record) => part(record).map((row) => ({ ...row, code: record.room.code })));
  }
  // A damaged room may have a status that the column's type does not name.
  const roomRows = records.map(({ room }) => ({ ...room, status: sql`${room.status}` }));
  await insertAll(db, rooms, roomRows);
  await insertAll(
    db,
    chain,
    rowsOf((record) => record.chain),
  );
  await insertAll(
    db,
    receipts,
    rowsOf((record) => record.receipts),
  );
  await insertAll(
    db,
    story,
    rowsOf((record) => record.story),
  );
  await insertAll(
    db,
    chat,
    rowsOf((record) => record.chat),
  );
  await insertAll(
    db,
    notes,
    rowsOf((record) => record.notes),
  );
}

export async function readArchive(db: Database, code: string): Promise<RoomArchive | null> {
  const [record] = await db.transaction((moment) => readRecords(moment, [code]), ONE_MOMENT);
  return record ? archiveOf(record) : null;
}
