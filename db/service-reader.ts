import { desc, eq, gt } from 'drizzle-orm';
import { readPushKeys } from './alerts.ts';
import { ONE_MOMENT, readRecords } from './archive.ts';
import type { RoomRecord } from './archive-format.ts';
import type { Connection, Database } from './connection.ts';
import { alertChannels, audit, notices, roomBackups, rooms } from './schema.ts';
import type { ServiceVisitor } from './vault-types.ts';

/** What is in memory at once: about one long game, or many short ones. */
const BATCH = { rooms: 100, versions: 2000 };
const AUDIT_PAGE = 1000;

function* batchesOf(list: { code: string; version: number }[]): Generator<string[]> {
  let codes: string[] = [];
  let versions = 0;
  for (const { code, version } of list) {
    codes.push(code);
    versions += Math.max(1, version);
    if (codes.length < BATCH.rooms && versions < BATCH.versions) continue;
    yield codes;
    codes = [];
    versions = 0;
  }
  if (codes.length > 0) yield codes;
}

async function visitAll(
  db: Database,
  read: (codes: string[]) => Promise<RoomRecord[]>,
  visit: ServiceVisitor,
): Promise<void> {
  const list = await db.select({ code: rooms.code, version: rooms.version }).from(rooms).orderBy(rooms.code);
  const total = list.length;
  for (const row of await db.select().from(notices).orderBy(notices.name)) await visit({ type: 'notice', row }, total);
  for (let after: number | undefined = 0; after !== undefined; ) {
    const page: (typeof audit.$inferSelect)[] = await db
      .select()
      .from(audit)
      .where(gt(audit.id, after))
      .orderBy(audit.id)
      .limit(AUDIT_PAGE);
    for (const { id: _id, ...row } of page) await visit({ type: 'audit', row }, total);
    after = page.at(-1)?.id;
  }
  for (const { id } of await db.select({ id: roomBackups.id }).from(roomBackups).orderBy(desc(roomBackups.id))) {
    const [row] = await db.select().from(roomBackups).where(eq(roomBackups.id, id));
    if (row) await visit({ type: 'room-backup', row }, total);
  }
  const saved = new Set<string>();
  for (const codes of batchesOf(list)) {
    for (const record of await read(codes)) {
      saved.add(record.room.code);
      await visit({ type: 'room', record }, total);
    }
  }
  const keys = await readPushKeys(db);
  if (keys) await visit({ type: 'push-keys', row: keys }, total);
  for (const row of await db.select().from(alertChannels).orderBy(alertChannels.code, alertChannels.name)) {
    if (saved.has(row.code)) await visit({ type: 'alert-channel', row }, total);
  }
}

export function readService({ db, kind, after }: Connection, visit: ServiceVisitor): Promise<void> {
  if (kind === 'postgres') {
    return db.transaction((moment) => visitAll(moment, (codes) => readRecords(moment, codes), visit), ONE_MOMENT);
  }
  // The embedded database has one connection, so a transaction for the whole job would stop every game meanwhile.
  const read = (codes: string[]): Promise<RoomRecord[]> =>
    db.transaction((moment) => readRecords(moment, codes)).finally(() => after?.('read'));
  return visitAll(db, read, visit);
}
