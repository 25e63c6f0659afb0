/** When a channel is sent to: after a wait, not too often, and again after a failure. */
import { z } from 'zod';
import type { Address } from './address.ts';
import type { Notice } from './notices.ts';
import type { Attempt } from './post.ts';

const FIRST_RETRY_MS = 30_000;
const LONGEST_RETRY_MS = 3_600_000;
const GIVE_UP_MS = 86_400_000;

/** In multiples of the operator's delay. A webhook disturbs a whole channel, so it is more patient. */
const TEMPERS = { push: { wait: 1, rest: 2 }, webhook: { wait: 4, rest: 10 } };

export interface Pacing {
  /** How long a matter lasts before it is told. */
  waitMs: number;
  /** The least time between two alerts. */
  restMs: number;
}

export function pacingOf(kind: Address['kind'], delayMs: number): Pacing {
  const { wait, rest } = TEMPERS[kind];
  return { waitMs: wait * delayMs, restMs: rest * delayMs };
}

export const memorySchema = z.object({
  /** For the key of each present matter, when it was first seen, or null once it has been told. */
  matters: z.record(z.string(), z.int().nullable()),
  notBefore: z.int(),
  failing: z.object({ since: z.int(), tries: z.int() }).nullable(),
});
export type Memory = z.output<typeof memorySchema>;

export const BLANK: Memory = { matters: {}, notBefore: 0, failing: null };

function untold({ matters }: Pick<Memory, 'matters'>): number[] {
  return Object.values(matters).filter((since) => since !== null);
}

/** Notes new matters and forgets those that have passed, so that nothing stale is ever sent. */
export function observe(memory: Memory, notices: readonly Notice[], now: number): Memory {
  const keys = notices.flatMap((notice) => notice.keys);
  const matters = Object.fromEntries(
    keys.map((key) => [key, key in memory.matters ? (memory.matters[key] ?? null) : now]),
  );
  return { ...memory, matters, failing: untold({ matters }).length > 0 ? memory.failing : null };
}

/** Null with nothing to tell. */
export function dueAt(memory: Memory, { waitMs }: Pacing): number | null {
  const times = untold(memory);
  return times.length > 0 ? Math.max(Math.min(...times) + waitMs, memory.notBefore) : null;
}

export function linesOf({ matters }: Memory, notices: readonly Notice[]): string[] {
  return notices.filter(({ keys, news }) => !news || keys.some((key) => matters[key] !== null)).map(({ text }) => text);
}

export function afterAttempt(memory: Memory, { at, outcome, retryAfterMs }: Attempt, { restMs }: Pacing): Memory {
  const asked = Math.min(retryAfterMs, GIVE_UP_MS);
  const { since, tries } = memory.failing ?? { since: at, tries: 0 };
  if (outcome === 'failed' && at - since < GIVE_UP_MS) {
    const backoff = Math.min(FIRST_RETRY_MS * 2 ** tries, LONGEST_RETRY_MS);
    return { ...memory, notBefore: at + Math.max(backoff, asked), failing: { since, tries: tries + 1 } };
  }
  const matters = Object.fromEntries(Object.keys(memory.matters).map((key) => [key, null]));
  return { matters, notBefore: at + Math.max(restMs, asked), failing: null };
}
