import { type SQL, sql } from 'drizzle-orm';
import { nextEntry } from './chain.ts';
import type { Database } from './connection.ts';
import { violates } from './errors.ts';
import { chain, escaped, RECEIPT_KEY, receipts, rooms, story } from './schema.ts';
import type { Change, CommitResult, Store, StoredRoom } from './types.ts';

const p = sql.placeholder;

const INSERT_ROOM = sql`
  insert into ${rooms} (code, version, format, snapshot, digest, head, status, is_public, bots_only, summary,
    public_entries, wake_at, created_at, updated_at)
  values (${p('code')}, ${p('version')}, ${p('format')}, ${p('json')}, ${p('digest')}, ${p('hash')}, ${p('status')},
    ${p('isPublic')}, ${p('botsOnly')}, ${p('summary')}, ${p('publicEntries')}, ${p('wakeAt')}, ${p('at')}, ${p('at')})
  on conflict do nothing`;

// The head is compared too: a room that was replaced by another at the same version is not the one that was loaded.
const UPDATE_ROOM = sql`
  update ${rooms} set version = ${p('version')}, format = ${p('format')}, snapshot = ${p('json')},
    digest = ${p('digest')}, head = ${p('hash')}, status = ${p('status')}, is_public = ${p('isPublic')},
    bots_only = ${p('botsOnly')}, summary = ${p('summary')}, public_entries = ${p('publicEntries')},
    wake_at = ${p('wakeAt')}, updated_at = ${p('at')}
  where code = ${p('code')} and version = ${p('baseVersion')} and head = ${p('baseHead')}`;

// Each of these selects from `room`, and so adds nothing unless the room's row was written.
const APPEND_ENTRY = sql`
  insert into ${chain} (code, version, at, format, engine_version, actions, patch, copy, digest, hash)
  select code, version, updated_at, format, ${p('engineVersion')}, ${p('actions')}, ${p('patch')}, ${p('copy')},
    digest, head
  from room`;

const APPEND_STORY = sql`
  insert into ${story} (code, version, place, audience, entry)
  select code, version, place, audience, entry
  from room, json_to_recordset(${p('story')}::text::json) as line(place integer, audience text[], entry text)`;

const APPEND_RECEIPTS = sql`
  insert into ${receipts} (code, version, sender, action_id, answer)
  select code, version, sender, id, answer
  from room, json_to_recordset(${p('receipts')}::text::json) as receipt(sender text, id text, answer text)`;

interface Statement {
  execute(values: Record<string, unknown>): Promise<unknown[]>;
}

/** One statement that writes a room's row and all that goes with it. It returns no row if it wrote nothing. */
function prepare(db: Database, name: string, writeRoom: SQL): Statement {
  const room = db
    .$with('room', { version: sql<number>`version`.as('version') })
    .as(sql`${writeRoom} returning code, version, format, digest, head, updated_at`);
  const appends = [APPEND_ENTRY, APPEND_STORY, APPEND_RECEIPTS].map((append, index) =>
    db.$with(`append_${index}`, {}).as(append),
  );
  return db
    .with(room, ...appends)
    .select()
    .from(room)
    .prepare(name);
}

/** JSON text for any value: `JSON.stringify` alone has none for undefined. */
export function jsonOf(value: unknown): string {
  return JSON.stringify(value ?? null);
}

export function wholeTime(time: number | null): number | null {
  return time === null ? null : Math.ceil(time);
}

async function write(
  statement: Statement,
  code: string,
  base: StoredRoom | null,
  change: Change,
): Promise<StoredRoom | null> {
  const json = jsonOf(change.document);
  const entry = nextEntry(code, base, json, change);
  const lines = change.story ?? [];
  const room: StoredRoom = {
    code,
    version: entry.version,
    format: entry.format,
    json,
    head: entry.hash,
    publicEntries: (base?.publicEntries ?? 0) + lines.filter((line) => line.audience === null).length,
    wakeAt: wholeTime(change.wakeAt),
  };
  const { version, format, at, engineVersion, actions, patch, copy, digest, hash } = entry;
  const { status, isPublic, botsOnly, summary } = change.listing;
  // Spelt out, since V8 is slow to merge objects by spreading them.
  const written = await statement.execute({
    code: escaped(code),
    version,
    format,
    at,
    engineVersion,
    actions,
    patch,
    copy,
    digest,
    hash,
    json,
    status,
    isPublic,
    botsOnly,
    publicEntries: room.publicEntries,
    wakeAt: room.wakeAt,
    baseVersion: base?.version,
    baseHead: base?.head,
    summary: jsonOf(summary),
    story: jsonOf(lines.map((line, place) => ({ place, audience: line.audience, entry: jsonOf(line) }))),
    receipts: jsonOf(
      (change.receipts ?? []).map(({ sender, actionId, answer }) => ({
        sender: escaped(sender),
        id: escaped(actionId),
        answer: jsonOf(answer),
      })),
    ),
  });
  return written.length > 0 ? room : null;
}

export function createWriter(db: Database): Pick<Store, 'create' | 'commit'> {
  const insert = prepare(db, 'create_room', INSERT_ROOM);
  const update = prepare(db, 'commit_room', UPDATE_ROOM);
  return {
    async create(code, change) {
      const room = await write(insert, code, null, change);
      return room ? { ok: true, room } : { ok: false, reason: 'code-taken' };
    },
    async commit(base, change): Promise<CommitResult> {
      try {
        const room = await write(update, base.code, base, change);
        return room ? { ok: true, room } : { ok: false, reason: 'conflict' };
      } catch (error) {
        if (violates(error, RECEIPT_KEY)) return { ok: false, reason: 'duplicate' };
        throw error;
      }
    },
  };
}
