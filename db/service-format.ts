import { z } from 'zod';
import { roomRecordSchema, storable } from './archive-format.ts';
import { AUDIT_OUTCOMES, AUDIT_SOURCES } from './office-types.ts';

const auditRowSchema = z.strictObject({
  at: z.int(),
  source: z.enum(AUDIT_SOURCES),
  action: storable,
  code: z.string().nullable(),
  outcome: z.enum(AUDIT_OUTCOMES),
  detail: z.string(),
});

export const pushKeysSchema = z.strictObject({ publicKey: storable, privateKey: storable });

export const channelRowSchema = z.strictObject({
  code: z.string(),
  name: storable,
  holder: storable.nullable(),
  host: storable,
  address: storable.nullable(),
  origin: storable.nullable(),
  createdAt: z.int(),
  seenVersion: z.int32(),
  dueAt: z.int().nullable(),
  leasedUntil: z.int(),
  memory: storable.nullable(),
  last: storable.nullable(),
});

/** One piece of a whole service. They come in the order of this list. */
export const pieceSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('notice'), row: z.strictObject({ name: storable, text: z.string() }) }),
  // Oldest first.
  z.strictObject({ type: z.literal('audit'), row: auditRowSchema }),
  // Newest first.
  z.strictObject({
    type: z.literal('room-backup'),
    row: z.strictObject({
      id: z.int().min(1),
      at: z.int(),
      code: z.string(),
      version: z.int32(),
      action: storable,
      archive: storable,
    }),
  }),
  z.strictObject({ type: z.literal('room'), record: roomRecordSchema }),
  z.strictObject({ type: z.literal('push-keys'), row: pushKeysSchema }),
  z.strictObject({ type: z.literal('alert-channel'), row: channelRowSchema }),
]);
export type Piece = z.output<typeof pieceSchema>;
