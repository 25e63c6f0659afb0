import { z } from 'zod';
import { roomRecordSchema, storable } from './archive-format.ts';
import { AUDIT_OUTCOMES, AUDIT_SOURCES } from './office-types.ts';

export const auditRowSchema = z.strictObject({
  at: z.int(),
  source: z.enum(AUDIT_SOURCES),
  action: storable,
  code: z.string().nullable(),
  outcome: z.enum(AUDIT_OUTCOMES),
  detail: z.string(),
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
]);
export type Piece = z.output<typeof pieceSchema>;
