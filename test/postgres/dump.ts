import { createHash } from 'node:crypto';

/** The people at every table of a saved dump. */
export const DUMPED_FACTIONS = ['atreides', 'harkonnen', 'ixians'];

export function dumpedToken(faction) {
  return createHash('sha256').update(faction).digest('hex');
}
