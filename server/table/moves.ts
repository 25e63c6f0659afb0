/** The moves on a table's line in force, read back from its log. */
import { createHmac } from 'node:crypto';
import { z } from 'zod';
import { type Link, lineInForce, targetOf } from '../../db/line.ts';
import type { FactionId } from '../../shared/factions.ts';
import type { Action } from '../../shared/forms.ts';
import { LIMITS } from '../../shared/limits.ts';
import type { OwnMove } from '../../shared/motions.ts';
import { PHASES } from '../../shared/phases.ts';
import { actionSchema } from '../../shared/protocol.ts';
import type { RunningGame } from './document.ts';
import { ACTORS, type Move } from './work.ts';

/** A turn or two of a full table. */
const MOST_ENTRIES = 300;

const moveSchema = z.object({
  type: z.literal('act'),
  by: z.enum(ACTORS),
  action: actionSchema,
  label: z.object({ title: z.string(), turn: z.int(), phase: z.enum(PHASES) }).optional(),
  keptFrom: z.int().optional(),
});
const deedsSchema = z.array(z.looseObject({ type: z.string() }));

export interface LoggedMove extends Move {
  /** The version that first held it. */
  keptFrom: number;
  /** The version on which the entry that now holds it builds. */
  base: number;
}

function deedsIn({ actions }: Link): Move[] {
  const deeds = deedsSchema.parse(JSON.parse(actions));
  return deeds.filter(({ type }) => type === 'act').map((deed) => moveSchema.parse(deed));
}

/** The actions in the game among an entry's deeds. */
export function movesIn(entry: Link): Action[] {
  return deedsIn(entry).map(({ action }) => action);
}

/** Only the latest entries are read, which bounds the work of a takeback. */
export function movesInForce(chain: readonly Link[]): LoggedMove[] {
  return lineInForce(chain)
    .slice(-MOST_ENTRIES)
    .flatMap((entry) => {
      const base = targetOf(entry) ?? entry.version - 1;
      return deedsIn(entry).map((move) => ({ ...move, keptFrom: move.keptFrom ?? entry.version, base }));
    });
}

/** The moves that a person can ask to take back, newest first. An id hides the version, which counts private moves. */
export function ownMoves(
  { botSeed }: RunningGame,
  moves: readonly LoggedMove[],
  faction: FactionId,
): { move: LoggedMove; listed: OwnMove }[] {
  return moves
    .flatMap((move) => (move.label && move.action.seat === faction ? [{ move, label: move.label }] : []))
    .slice(-LIMITS.takebackReach)
    .reverse()
    .map(({ move, label }) => {
      const id = createHmac('sha256', botSeed).update(`move ${move.keptFrom}`).digest('hex').slice(0, 16);
      return { move, listed: { id, ...label } };
    });
}
