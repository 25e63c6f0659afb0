import { setImmediate as nextTurn } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { documentsOf } from '../../db/chain.ts';
import { lineInForce } from '../../db/line.ts';
import type { ChainEntry } from '../../db/store.ts';
import { apply, createGame, ENGINE_VERSION, type GameState } from '../../engine/index.ts';
import { gameOptionsSchema } from '../../shared/options.ts';
import { movesIn } from '../table/moves.ts';

/** So that a running server goes on serving. */
const ENTRIES_A_TURN = 50;

const startSchema = z.object({ seed: z.string(), state: z.object({ options: gameOptionsSchema }) });

export interface Divergence {
  version: number;
  cause: string;
  /** The engines other than this one that played the game up to there. */
  otherEngines: string[];
}

/** Whether a document's game is in this state. */
export function holds(json: string, state: GameState): boolean {
  const text = JSON.stringify(state);
  // The same keys in another order are the same state, but that is rare, and slower to see.
  return json.includes(`"state":${text}`) || isDeepStrictEqual(JSON.parse(json).game?.state, JSON.parse(text));
}

/** The game that a document's options and seed begin, if it has one. */
export function begin(json: string): ReturnType<typeof createGame> | null {
  const { game } = JSON.parse(json);
  if (game === null) return null;
  const { seed, state } = startSchema.parse(game);
  return createGame(state.options, seed);
}

/** The state after an entry, or why there is none. The words name no secret. */
function replayEntry(before: GameState | null, entry: ChainEntry, json: string): GameState | null | string {
  try {
    const state = before ?? begin(json)?.state ?? null;
    for (const action of movesIn(entry)) {
      if (!state || !apply(state, action).ok) return 'has an action that the rules refuse';
    }
    return !state || holds(json, state) ? state : 'records another state than its actions lead to';
  } catch {
    return 'cannot be played again';
  }
}

/** Plays the line in force of a sound chain again from its seed, and compares the game after every entry. */
export async function replay(chain: readonly ChainEntry[]): Promise<Divergence | null> {
  const inForce = new Set(lineInForce(chain));
  const engines = new Set<string>();
  let state: GameState | null = null;
  let index = 0;
  for (const json of documentsOf(chain)) {
    const entry = chain[index++];
    if (index % ENTRIES_A_TURN === 0) await nextTurn();
    if (!entry || !inForce.has(entry)) continue;
    const after = replayEntry(state, entry, json);
    if (after !== null) engines.add(entry.engineVersion);
    if (typeof after === 'string') {
      engines.delete(String(ENGINE_VERSION));
      return { version: entry.version, cause: `log entry ${entry.version} ${after}`, otherEngines: [...engines] };
    }
    state = after;
  }
  return null;
}
