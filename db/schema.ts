import { sql } from 'drizzle-orm';
import { bigint, boolean, customType, index, integer, pgTable, primaryKey, text, unique } from 'drizzle-orm/pg-core';
import { AUDIT_OUTCOMES, AUDIT_SOURCES } from './office-types.ts';
import { ROOM_STATUSES } from './types.ts';

// JSON is kept as `text` throughout: `jsonb` reorders keys, and refuses \u0000 and lone surrogates.

/** Spells a string as JSON does, less the quotes, because `text` cannot hold \u0000 or a lone surrogate. */
export function escaped(value: string): string {
  return JSON.stringify(value).slice(1, -1);
}

/** Text that was damaged in its row is given as it stands, so that it cannot fail a query for many rooms. */
function unescaped(stored: string): string {
  try {
    return JSON.parse(`"${stored}"`);
  } catch {
    return stored;
  }
}

/** A string that may come from a client. */
const anyText = customType<{ data: string; driverData: string }>({
  dataType: () => 'text',
  toDriver: escaped,
  fromDriver: unescaped,
});

export const rooms = pgTable(
  'rooms',
  {
    code: anyText('code').primaryKey(),
    version: integer('version').notNull(),
    format: integer('format').notNull(),
    snapshot: text('snapshot').notNull(),
    digest: text('digest').notNull(),
    head: text('head').notNull(),
    status: text('status', { enum: ROOM_STATUSES }).notNull(),
    isPublic: boolean('is_public').notNull(),
    botsOnly: boolean('bots_only').notNull(),
    summary: text('summary').notNull(),
    publicEntries: integer('public_entries').notNull(),
    wakeAt: bigint('wake_at', { mode: 'number' }),
    createdAt: bigint('created_at', { mode: 'number' }).notNull(),
    updatedAt: bigint('updated_at', { mode: 'number' }).notNull(),
  },
  (room) => [
    index('rooms_public').on(room.status, room.createdAt).where(sql`${room.isPublic}`),
    index('rooms_bots_only').on(room.status).where(sql`${room.botsOnly}`),
    index('rooms_wake').on(room.wakeAt).where(sql`${room.wakeAt} is not null`),
  ],
);

const roomCode = () =>
  anyText('code')
    .notNull()
    .references(() => rooms.code, { onDelete: 'cascade' });

export const chain = pgTable(
  'chain',
  {
    code: roomCode(),
    version: integer('version').notNull(),
    at: bigint('at', { mode: 'number' }).notNull(),
    format: integer('format').notNull(),
    engineVersion: text('engine_version').notNull(),
    actions: text('actions').notNull(),
    patch: text('patch'),
    copy: text('copy'),
    digest: text('digest').notNull(),
    hash: text('hash').notNull(),
  },
  (entry) => [primaryKey({ name: 'chain_key', columns: [entry.code, entry.version] })],
);

export const RECEIPT_KEY = 'receipts_key';

export const receipts = pgTable(
  'receipts',
  {
    code: roomCode(),
    sender: anyText('sender').notNull(),
    actionId: anyText('action_id').notNull(),
    version: integer('version').notNull(),
    answer: text('answer').notNull(),
  },
  (receipt) => [primaryKey({ name: RECEIPT_KEY, columns: [receipt.code, receipt.sender, receipt.actionId] })],
);

export const story = pgTable(
  'story',
  {
    code: roomCode(),
    version: integer('version').notNull(),
    /** The entry's place within its commit. */
    place: integer('place').notNull(),
    audience: anyText('audience').array(),
    entry: text('entry').notNull(),
  },
  (line) => [primaryKey({ name: 'story_key', columns: [line.code, line.version, line.place] })],
);

export const chat = pgTable(
  'chat',
  {
    code: roomCode(),
    id: bigint('id', { mode: 'number' }).generatedByDefaultAsIdentity(),
    audience: anyText('audience').array(),
    message: text('message').notNull(),
    sender: anyText('sender'),
    actionId: anyText('action_id'),
  },
  (post) => [
    primaryKey({ name: 'chat_key', columns: [post.code, post.id] }),
    unique('chat_once').on(post.code, post.sender, post.actionId),
  ],
);

export const notes = pgTable(
  'notes',
  {
    code: roomCode(),
    seat: integer('seat').notNull(),
    revision: integer('revision').notNull(),
    text: anyText('text').notNull(),
  },
  (page) => [primaryKey({ name: 'notes_key', columns: [page.code, page.seat] })],
);

/** A device or a webhook that a room's alerts go to. */
export const alertChannels = pgTable(
  'alert_channels',
  {
    code: roomCode(),
    name: text('name').notNull(),
    /** The hash of the seat token that a device belongs to. Null for the room's webhook. */
    holder: text('holder'),
    host: text('host').notNull(),
    /** JSON, and secret: the URL, and how to write to it. Null once the receiver has gone. */
    address: text('address'),
    /** The site's origin, as whoever set the channel reached it. */
    origin: text('origin'),
    createdAt: bigint('created_at', { mode: 'number' }).notNull(),
    /** The room's version when it was last looked at. */
    seenVersion: integer('seen_version').notNull(),
    /** When to look again though the room has not changed. */
    dueAt: bigint('due_at', { mode: 'number' }),
    leasedUntil: bigint('leased_until', { mode: 'number' }).notNull(),
    /** JSON: what has been told, and what waits. */
    memory: text('memory'),
    /** JSON: how the last delivery went. */
    last: text('last'),
  },
  (channel) => [primaryKey({ name: 'alert_channels_key', columns: [channel.code, channel.name] })],
);

/** One row: the service's VAPID keys. */
export const pushKeys = pgTable('push_keys', {
  id: integer('id').primaryKey(),
  publicKey: text('public_key').notNull(),
  privateKey: text('private_key').notNull(),
});

// The next two outlive their rooms, so they have no foreign key.

export const audit = pgTable(
  'audit',
  {
    id: bigint('id', { mode: 'number' }).primaryKey().generatedByDefaultAsIdentity(),
    at: bigint('at', { mode: 'number' }).notNull(),
    source: text('source', { enum: AUDIT_SOURCES }).notNull(),
    action: text('action').notNull(),
    code: anyText('code'),
    outcome: text('outcome', { enum: AUDIT_OUTCOMES }).notNull(),
    detail: anyText('detail').notNull(),
  },
  (entry) => [index('audit_room').on(entry.code, entry.id)],
);

export const roomBackups = pgTable(
  'room_backups',
  {
    id: bigint('id', { mode: 'number' }).primaryKey().generatedByDefaultAsIdentity(),
    at: bigint('at', { mode: 'number' }).notNull(),
    code: anyText('code').notNull(),
    version: integer('version').notNull(),
    action: text('action').notNull(),
    /** The room's archive, gzipped, in base64. */
    archive: text('archive').notNull(),
  },
  (backup) => [index('room_backups_room').on(backup.code, backup.id), index('room_backups_age').on(backup.at)],
);

/** What the whole service shows, such as the maintenance banner. */
export const notices = pgTable('notices', {
  name: text('name').primaryKey(),
  text: anyText('text').notNull(),
});
