import { z } from 'zod';
import { CODE_LENGTH, parseCode } from '../../shared/codes.ts';

export const codeSchema = z.string().transform((text, context) => {
  const code = parseCode(text);
  if (code) return code;
  const message = `That is not a room code. A code has ${CODE_LENGTH} letters and digits, without 0, 1, I, L or O.`;
  context.addIssue({ code: 'custom', message });
  return z.NEVER;
});

export const roomSchema = z.object({ code: codeSchema });

export const listSchema = z.object({
  code: codeSchema.optional(),
  before: z.int().min(1).optional(),
  limit: z.int().min(1).max(100_000).default(100),
});
