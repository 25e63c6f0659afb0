import { z } from 'zod';
import { gameOptionsSchema } from '../shared/options.ts';
import { PHASE_NAMES } from '../shared/phases.ts';
import { gameOf } from './games.ts';
import { invariants } from './kernel/hooks.ts';
import { missingSlices } from './kernel/slices.ts';
import { FORMAT, type GameState } from './kernel/state.ts';

export const seedSchema = z.string().regex(/^[0-9a-f]{64}$/, 'A seed is 256 bits, written as 64 hex digits.');

const list = z.custom(Array.isArray, 'Expected a list.');
const record = z.custom((value) => typeof value === 'object' && value !== null, 'Expected an object.');

/** Only the outline: the invariants judge what is inside. */
const outline = z.object({
  format: z.literal(FORMAT),
  options: gameOptionsSchema,
  chance: z.object({ seed: seedSchema, drawn: z.int().min(0) }),
  turn: z.int(),
  phase: z.enum(Object.keys(PHASE_NAMES)),
  storm: z.int().nullable(),
  stormOrder: list,
  factions: list,
  leaders: list,
  sites: list,
  forces: list,
  spice: record,
  treacheryDeck: list,
  treacheryDiscards: list,
  removedCards: list,
  traitorDeck: list,
  marks: z.object({ game: record, turn: record, phase: record, battle: record, action: record }),
  slices: record,
  stack: list,
  pauses: list,
  serial: z.int().min(0),
  result: record.nullable(),
} satisfies Record<keyof GameState, z.ZodType>);

function assertOutline(json: unknown): asserts json is GameState {
  const [issue] = outline.safeParse(json).error?.issues ?? [];
  if (!issue) return;
  if (issue.path[0] === 'format')
    throw new Error(`The saved game is not in format ${FORMAT}, the one this release reads.`);
  throw new Error(`The saved game is malformed at "${issue.path.join('.')}": ${issue.message}`);
}

/** What is wrong with a state; empty if it is sound. */
export function checkInvariants(state: GameState): string[] {
  try {
    const game = gameOf(state);
    const missing = missingSlices(game);
    return missing.length > 0 ? missing : invariants.gather(game);
  } catch (error) {
    return [`The state cannot be checked: ${error instanceof Error ? error.message : String(error)}`];
  }
}

/** Takes parsed JSON as a game, or throws an error that names the cause. */
export function loadGame(json: unknown): GameState {
  assertOutline(json);

  const faults = checkInvariants(json);
  if (faults.length > 0) throw new Error(`The saved game breaks the rules' invariants: ${faults.join(' ')}`);
  return json;
}
