/** An operator's change to a room. Its backup, the change, its audit entry and its signal are one transaction. */
import { and, eq, notBetween, sql } from 'drizzle-orm';
import { insertAll } from './archive.ts';
import type { RoomRecord } from './archive-format.ts';
import { holdRecord, keepBackup } from './backups.ts';
import { nextEntry } from './chain.ts';
import type { Connection, Database } from './connection.ts';
import { LOST } from './line.ts';
import { writeAudit } from './office.ts';
import { type Amended, type Amendment, RECOVERY } from './office-types.ts';
import { chain, rooms } from './schema.ts';
import { sendSignal } from './signals.ts';
import type { ChainEntry, Change, StoredRoom } from './types.ts';
import { createWriter } from './writer.ts';

/** A version further than this past the sound ones is itself damage, and not a sign of entries that were lost. */
const MOST_LOST = 50_000;

/** The highest version of which any trace is left. */
function lastVersionSeen({ room, chain, story, receipts }: RoomRecord, sound: number): number {
  return [room, ...chain, ...story, ...receipts].reduce(
    (last, { version }) => (version > last && version <= sound + MOST_LOST ? version : last),
    sound,
  );
}

/**
 * Puts a stand-in for each entry after `sound`. So no version is used twice, and the story and receipts that name
 * those versions can stay.
 */
async function mend(tx: Database, record: RoomRecord, sound: StoredRoom, change: Change): Promise<StoredRoom> {
  const { code, json, format } = sound;
  const last = lastVersionSeen(record, sound.version);
  const standIns: ChainEntry[] = [];
  let base = sound;
  while (base.version < last) {
    const entry = nextEntry(code, base, json, { ...change, format, actions: LOST, fullCopy: false });
    standIns.push(entry);
    base = { ...base, version: entry.version, head: entry.hash };
  }
  await tx.delete(chain).where(and(eq(chain.code, code), notBetween(chain.version, 1, sound.version)));
  await insertAll(
    tx,
    chain,
    standIns.map((entry) => ({ ...entry, code })),
  );
  await tx.update(rooms).set({ version: base.version, head: base.head }).where(eq(rooms.code, code));
  return base;
}

/** Gives the room's version afterwards. */
async function carryOut(tx: Database, record: RoomRecord, { commit }: Amendment): Promise<number> {
  const { code, version } = record.room;
  if (commit === null) {
    await tx.delete(rooms).where(eq(rooms.code, code));
    return version;
  }
  const base = commit.mends ? await mend(tx, record, commit.base, commit.change) : commit.base;
  const result = await createWriter(tx).commit(base, commit.change);
  if (!result.ok) throw new Error(`Room ${code} is not at version ${base.version}.`);
  return result.room.version;
}

export function amend(
  { db, kind }: Connection,
  code: string,
  decide: (record: RoomRecord) => Amendment | null,
): Promise<Amended | null> {
  return db.transaction(async (tx) => {
    // A command that is frozen while it holds the room must not stop the game for good.
    if (kind === 'postgres') await tx.execute(sql`set local idle_in_transaction_session_timeout = '30s'`);
    const record = await holdRecord(tx, code);
    const amendment = record && decide(record);
    if (!record || !amendment) return null;
    const { note, commit } = amendment;
    const backup = await keepBackup(tx, record, commit?.mends ? RECOVERY : note.action);
    const version = await carryOut(tx, record, amendment);
    await writeAudit(tx, note);
    await sendSignal(tx, { kind: 'room', code });
    return { code, version, backup, detail: note.detail };
  });
}
