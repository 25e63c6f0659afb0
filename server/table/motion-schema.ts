import { z } from 'zod';
import type { Statement } from '../../shared/log.ts';
import { PHASES } from '../../shared/phases.ts';

const statementSchema = z.object({ rule: z.string(), template: z.string(), facts: z.object({}) });

const ballot = {
  id: z.int(),
  by: z.int(),
  agreed: z.array(z.int()),
  opposed: z.array(z.int()),
  endsAt: z.int(),
};

/** An open vote, as a table's document holds it. */
export const motionSchema = z.discriminatedUnion('kind', [
  z.strictObject({
    kind: z.literal('takeback'),
    ...ballot,
    move: z.strictObject({ id: z.string(), title: z.string(), turn: z.int(), phase: z.enum(PHASES) }),
    disclosure: z.strictObject({
      lines: z.int(),
      shown: z.array(z.custom<Statement>((value) => statementSchema.safeParse(value).success)),
      shownEarlier: z.int(),
      unsealed: z.int(),
      seenByAsker: z.array(z.strictObject({ rule: z.string(), count: z.int() })),
    }),
    /** Who must agree even if a bot stands in for them. */
    concerned: z.array(z.int()),
  }),
  z.strictObject({ kind: z.literal('stand-in'), ...ballot, seat: z.int() }),
  z.strictObject({ kind: z.literal('end'), ...ballot }),
]);
export type Motion = z.output<typeof motionSchema>;
