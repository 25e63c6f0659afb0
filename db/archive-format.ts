import { z } from 'zod';
import { digestOf } from './chain.ts';

// The schema admits whatever the tables can hold, so that a damaged room travels as it is. JSON stays the text that was
// stored, because digests are taken of its bytes.

export const ARCHIVE_KIND = 'sietch-room';
export const ARCHIVE_FORMAT = 1;

/** What a `text` column can hold. */
export const storable = z.stringFormat(
  'storable',
  (text) => !text.includes('\0') && !/\p{Surrogate}/u.test(text),
  'Holds a character that cannot be stored',
);
const integer = z.int32();
/** Any `bigint`, which is more than `z.int` allows. */
const time = z
  .number()
  .multipleOf(1)
  .gt(-(2 ** 63))
  .lt(2 ** 63);
const audience = z.array(z.string()).nullable();

export const roomRecordSchema = z.strictObject({
  room: z.strictObject({
    code: z.string(),
    version: integer,
    format: integer,
    snapshot: storable,
    digest: storable,
    head: storable,
    status: storable,
    isPublic: z.boolean(),
    botsOnly: z.boolean(),
    summary: storable,
    publicEntries: integer,
    wakeAt: time.nullable(),
    createdAt: time,
    updatedAt: time,
  }),
  chain: z.array(
    z.strictObject({
      version: integer,
      at: time,
      format: integer,
      engineVersion: storable,
      actions: storable,
      patch: storable.nullable(),
      copy: storable.nullable(),
      digest: storable,
      hash: storable,
    }),
  ),
  receipts: z.array(z.strictObject({ sender: z.string(), actionId: z.string(), version: integer, answer: storable })),
  story: z.array(z.strictObject({ version: integer, place: integer, audience, entry: storable })),
  /** Oldest first. */
  chat: z.array(
    z.strictObject({ audience, message: storable, sender: z.string().nullable(), actionId: z.string().nullable() }),
  ),
  notes: z.array(z.strictObject({ seat: integer, revision: integer, text: z.string() })),
});

/** Every row of one room. It holds all the game's secrets. */
export type RoomRecord = z.output<typeof roomRecordSchema>;

export const roomArchiveSchema = z.strictObject({
  kind: z.literal(ARCHIVE_KIND),
  format: z.literal(ARCHIVE_FORMAT),
  /** SHA-256 of the rest as compact JSON, in the schema's order. The chain alone would not cover story, chat and notes. */
  checksum: z.string(),
  ...roomRecordSchema.shape,
});

/** A room as a file holds it: plain JSON. */
export type RoomArchive = z.output<typeof roomArchiveSchema>;

export function checksumOf({ room, chain, receipts, story, chat, notes }: RoomRecord): string {
  return digestOf(JSON.stringify(roomRecordSchema.parse({ room, chain, receipts, story, chat, notes })));
}

export function archiveOf(record: RoomRecord): RoomArchive {
  return { kind: ARCHIVE_KIND, format: ARCHIVE_FORMAT, checksum: checksumOf(record), ...record };
}
