import { mkdir, readdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { ENGINE_VERSION } from '../../engine/index.ts';
import type { LogEntry } from '../../shared/log.ts';
import { actionSchema } from '../../shared/protocol.ts';
import { messageOf, type Report, whereThrown } from '../problems.ts';

const FILES_KEPT = 100;

const attemptSchema = z.discriminatedUnion('type', [
  z.object({ type: z.enum(['act', 'quote']), action: actionSchema }),
  z.object({
    type: z.literal('what-if'),
    seat: actionSchema.shape.seat,
    plan: actionSchema.shape.answer,
    guess: actionSchema.shape.answer,
  }),
  z.object({
    type: z.literal('automatic'),
    occasion: z.object({ version: z.int(), watched: z.boolean(), failures: z.int() }),
    thought: z.object({ key: z.string(), version: z.int(), action: actionSchema.nullable() }).optional(),
  }),
]);

/** What the rules were asked when they threw. */
export type Attempt = z.output<typeof attemptSchema>;

export const faultSchema = z.object({
  kind: z.literal('sietch-fault'),
  code: z.string(),
  version: z.int(),
  engineVersion: z.int(),
  attempt: attemptSchema,
  /** The error's own words, which the log leaves out. */
  message: z.string().optional(),
  saved: z.object({ format: z.int(), json: z.string() }),
  /** The game's whole log, if a bot remembers it. */
  log: z
    .array(z.custom<LogEntry>((entry) => typeof entry === 'object' && entry !== null))
    .readonly()
    .optional(),
});

export type Fault = z.output<typeof faultSchema>;

/** Keeps what is needed to repeat a fault. That holds every secret of a game, so it goes in a file and not in the log. */
export class FaultFiles {
  readonly #folder: string;
  readonly #report: Report;

  constructor(dataDir: string, report: Report) {
    this.#folder = join(dataDir, 'faults');
    this.#report = report;
  }

  /** It never fails. */
  async keep(details: Omit<Fault, 'kind' | 'engineVersion'>, error: unknown): Promise<void> {
    const { code, version, attempt } = details;
    const fault: Fault = { kind: 'sietch-fault', engineVersion: ENGINE_VERSION, ...details, message: messageOf(error) };
    const path = join(this.#folder, `${Date.now()}-${code}.json`);
    const context = `A fault (${attempt.type}) at table ${code}, version ${version}`;
    try {
      await mkdir(this.#folder, { recursive: true, mode: 0o700 });
      await writeFile(path, JSON.stringify(fault), { mode: 0o600 });
      for (const old of (await readdir(this.#folder)).sort().slice(0, -FILES_KEPT))
        await rm(join(this.#folder, old), { force: true });
      this.#report(`${context}; repeat it with "sietch repeat ${path}"`, whereThrown(error));
    } catch (failure) {
      this.#report(context, whereThrown(error));
      this.#report(`Writing ${path}`, failure);
    }
  }
}
