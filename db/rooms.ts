import { and, count, desc, eq, lte, sql } from 'drizzle-orm';
import type { RoomRecord } from './archive-format.ts';
import { digestOf } from './chain.ts';
import type { Database } from './connection.ts';
import { chain, receipts, rooms } from './schema.ts';
import type { ActionKey, ChainEntry, ListedRoom, LoadResult, RoomStatus, Store } from './types.ts';
import { wholeTime } from './writer.ts';

type LastEntry = Pick<ChainEntry, 'version' | 'format' | 'digest' | 'hash'>;

function findDamage(row: RoomRecord['room'], last: LastEntry | null): string | null {
  if (digestOf(row.snapshot) !== row.digest) return 'the snapshot does not match its digest';
  if (last === null) return 'the log is empty';
  if (last.version !== row.version) {
    return `the snapshot is at version ${row.version}, but the log ends at ${last.version}`;
  }
  if (last.hash !== row.head) return "the snapshot's head is not the hash of the last log entry";
  if (last.digest !== row.digest) return 'the snapshot is not the document that the last log entry records';
  if (last.format !== row.format) {
    return `the snapshot has format ${row.format}, but the last log entry has format ${last.format}`;
  }
  return null;
}

export function judgeRoom(row: RoomRecord['room'], last: LastEntry | null): LoadResult {
  const cause = findDamage(row, last);
  if (cause !== null) return { ok: false, reason: 'damaged', cause };
  const { code, version, format, snapshot, head, publicEntries, wakeAt } = row;
  return { ok: true, room: { code, version, format, json: snapshot, head, publicEntries, wakeAt } };
}

export async function loadRoom(db: Database, code: string): Promise<LoadResult> {
  // One statement, so that a commit by another process cannot fall between the two reads and look like damage.
  const last = db
    .select({ version: chain.version, format: chain.format, digest: chain.digest, hash: chain.hash })
    .from(chain)
    .where(eq(chain.code, code))
    .orderBy(desc(chain.version))
    .limit(1)
    .as('last');
  const [found] = await db.select().from(rooms).leftJoin(last, sql`true`).where(eq(rooms.code, code));
  if (!found) return { ok: false, reason: 'missing' };
  return judgeRoom(found.rooms, found.last);
}

export async function findReceipt(db: Database, code: string, key: ActionKey): ReturnType<Store['findReceipt']> {
  const [found] = await db
    .select({ version: receipts.version, answer: receipts.answer })
    .from(receipts)
    .where(and(eq(receipts.code, code), eq(receipts.sender, key.sender), eq(receipts.actionId, key.actionId)));
  return found ? { version: found.version, answer: JSON.parse(found.answer) } : null;
}

export async function listPublic(db: Database, limit: number, statuses: readonly RoomStatus[]): Promise<ListedRoom[]> {
  const { code, status, isPublic, botsOnly, summary, createdAt, updatedAt } = rooms;
  // A query for each status reads the index in order and stops at the limit, however many rooms there are.
  const lists = await Promise.all(
    [...new Set(statuses)].map((wanted) =>
      db
        .select({ code, status, isPublic, botsOnly, summary, createdAt, updatedAt })
        .from(rooms)
        .where(and(sql`${isPublic}`, eq(status, wanted)))
        .orderBy(desc(createdAt))
        .limit(limit),
    ),
  );
  // A room that changed status between the queries may be in two lists.
  return [...new Map(lists.flat().map((row) => [row.code, row])).values()]
    .sort((a, b) => b.createdAt - a.createdAt)
    .slice(0, limit)
    .flatMap((row) => {
      try {
        return [{ ...row, summary: JSON.parse(row.summary) }];
      } catch {
        // One damaged row must not take the lobby down.
        return [];
      }
    });
}

export function roomRows(db: Database): ReturnType<Store['roomRows']> {
  const { code, status, isPublic, summary, createdAt } = rooms;
  return db.select({ code, status, isPublic, summary, createdAt }).from(rooms).orderBy(desc(createdAt), code);
}

export async function countRunningBotGames(db: Database): Promise<number> {
  const [row] = await db
    .select({ games: count() })
    .from(rooms)
    .where(and(sql`${rooms.botsOnly}`, eq(rooms.status, 'playing')));
  return row?.games ?? 0;
}

export async function dueRooms(db: Database, now: number, limit: number): Promise<string[]> {
  const due = await db
    .select({ code: rooms.code })
    .from(rooms)
    .where(lte(rooms.wakeAt, Math.floor(now)))
    .orderBy(rooms.wakeAt)
    .limit(limit);
  return due.map((room) => room.code);
}

export async function setWake(db: Database, code: string, wakeAt: number | null, version?: number): Promise<boolean> {
  const changed = await db
    .update(rooms)
    .set({ wakeAt: wholeTime(wakeAt) })
    .where(and(eq(rooms.code, code), version === undefined ? undefined : eq(rooms.version, version)))
    .returning({ code: rooms.code });
  return changed.length > 0;
}
