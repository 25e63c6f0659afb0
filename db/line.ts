/**
 * A rewind is a chain entry like any other, which names the version that it returns to. The entries between the two
 * are abandoned but stay in the chain, and a later rewind may return to one of them.
 */
import { z } from 'zod';
import type { ChainEntry } from './types.ts';

export type Link = Pick<ChainEntry, 'version' | 'actions'>;

/** How the actions of a rewind begin, so that the database can find rewinds without reading JSON. */
export const REWIND_PREFIX = '[{"type":"rewind"';

/** The actions of an entry that stands in for one that was damaged. It changes nothing and is never in force. */
export const LOST = [{ type: 'lost' }] as const;

const rewindSchema = z.tuple([z.object({ to: z.int() })], z.object({ keptFrom: z.int() }));

/**
 * The first action of a rewind's entry, which must also keep a full copy. Any others were made on the abandoned line and
 * are made again; each names in `keptFrom` the version that first held it.
 */
export function rewindTo(version: number): { type: 'rewind'; to: number } {
  return { type: 'rewind', to: version };
}

function rewindIn({ actions }: Link): z.output<typeof rewindSchema> | null {
  if (!actions.startsWith(REWIND_PREFIX)) return null;
  try {
    return rewindSchema.parse(JSON.parse(actions));
  } catch {
    return null;
  }
}

/** The version that an entry returns to, or null if it is no rewind. */
export function targetOf(entry: Link): number | null {
  return rewindIn(entry)?.[0].to ?? null;
}

/** The abandoned versions whose actions a rewind has made again. What they wrote in the story still holds. */
export function keptBy(entry: Link): number[] {
  const [, ...kept] = rewindIn(entry) ?? [null];
  return kept.map(({ keptFrom }) => keptFrom);
}

export function isLost({ actions }: Link): boolean {
  return actions === JSON.stringify(LOST);
}

/** The runs of versions that are not in force. `entries` are in order, and may be any that include every rewind. */
export function abandonedRuns(entries: readonly Link[]): { first: number; last: number }[] {
  const runs: { first: number; last: number }[] = [];
  let ceiling = Number.POSITIVE_INFINITY;
  for (const entry of entries.toReversed()) {
    const to = entry.version <= ceiling ? targetOf(entry) : null;
    if (to === null) continue;
    runs.unshift({ first: to + 1, last: entry.version - 1 });
    ceiling = to;
  }
  return runs;
}

/** Those of the entries that lead to the room as it now is, the rewinds among them included. */
export function lineInForce<Entry extends Link>(entries: readonly Entry[]): Entry[] {
  const runs = abandonedRuns(entries);
  return entries.filter(({ version }) => !runs.some(({ first, last }) => first <= version && version <= last));
}
