import { openStore } from '../../db/store.ts';
import { seatPath, tablePath } from '../../shared/codes.ts';
import { type Position, scenario } from '../engine/scenario.ts';
import { plant } from '../server/games.ts';
import type { ServerProcess } from './server.ts';

/** A real server does not know the step at which a scenario halts, so its game plays on instead. */
export function withoutHalt({ state, log }: ReturnType<typeof scenario>) {
  const at = state.stack.findIndex((step) => JSON.stringify(step).includes('"test.halt"'));
  if (at < 0) throw new Error('The scenario has halted already: nothing in its phases waits for a seat.');
  state.stack.splice(at, 1);
  for (const pause of state.pauses) if (pause.depth > at) pause.depth -= 1;
  return { state, log, seed: '0'.repeat(64) };
}

/**
 * Stores a table at a position for a server that is not running, and gives the paths of its seats and spectators.
 * The options are those of `plant`; tables of one server need codes of their own.
 */
export async function storePosition(server: ServerProcess, position: Position, options = {}) {
  const store = await openStore({ dataDir: await server.folder() });
  try {
    const { code, tokens } = await plant({ store }, withoutHalt(scenario(position)), { wakeAt: 1, ...options });
    return { watch: tablePath(code), seat: (faction: string) => seatPath(code, tokens[faction]) };
  } finally {
    await store.close();
  }
}
