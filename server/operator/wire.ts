/**
 * A call to a running server is `POST /OPERATION`, with the request in a header and the job's input as the body. The
 * answer is JSON Lines: progress and output as they come, and then the result or the error.
 */
import { z } from 'zod';

export const REQUEST_HEADER = 'sietch-request';
/** Present if the body is the job's input. */
export const INPUT_HEADER = 'sietch-input';
/** Present if the job has an output. */
export const OUTPUT_HEADER = 'sietch-output';

export const frameSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('progress'), line: z.string() }),
  z.object({ type: z.literal('output'), base64: z.string() }),
  z.object({ type: z.literal('result'), value: z.unknown().optional() }),
  z.object({ type: z.literal('error'), message: z.string() }),
]);
export type Frame = z.output<typeof frameSchema>;
