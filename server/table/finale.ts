/** The secrets and the course of a finished game. */
import { documentAfter } from '../../db/chain.ts';
import { lineInForce, targetOf } from '../../db/line.ts';
import type { Store } from '../../db/store.ts';
import { type GameState, publicView, seatView } from '../../engine/index.ts';
import type { FinaleResponse, TurnRecord } from '../../shared/finale.ts';
import { countOf, isReserve, TANKS } from '../../shared/forces.ts';
import { fromStore, ProblemError, type Report } from '../problems.ts';
import { inheritedTurns } from '../replay/practice.ts';
import { parseDocument, publicCause, resultOf } from './document.ts';
import { movesIn } from './moves.ts';
import type { Table } from './table.ts';

/** A game's copies are read once for as long as its last state stays loaded. */
const known = new WeakMap<GameState, Promise<FinaleResponse>>();

function turnRecord(state: GameState, turn: number): TurnRecord {
  const { factions, forces } = publicView(state);
  const fielded = forces.filter((stack) => stack.place !== TANKS && !isReserve(stack));
  return {
    turn,
    factions: factions.map(({ id, strongholds, extraStrongholds }) => ({
      faction: id,
      spice: seatView(state, id).spice,
      forces: countOf(fielded.filter(({ faction }) => faction === id)),
      strongholds: strongholds.length + extraStrongholds,
    })),
  };
}

async function gather(code: string, last: GameState, store: Store, report: Report): Promise<FinaleResponse> {
  const turnStarts = lineInForce(await fromStore(store.copies(code))).filter((entry) => targetOf(entry) === null);
  const earlier = turnStarts.flatMap((entry) => {
    try {
      const { game, practice } = parseDocument({ format: entry.format, json: documentAfter([entry]) });
      if (!game || game.state.turn === 0 || game.state.result) return [];
      const states = practice && entry.version === 1 ? inheritedTurns(game, movesIn(entry)) : [game.state];
      return Array.from(states, (state) => turnRecord(state, state.turn - 1));
    } catch (error) {
      // A copy that cannot be read costs the charts one point, and no more.
      report(`Reading version ${entry.version} of table ${code}`, publicCause(error));
      return [];
    }
  });
  return {
    seats: last.factions.map(({ id }) => seatView(last, id)),
    turns: [...earlier, turnRecord(last, last.turn)],
  };
}

export async function finaleOf(table: Table, store: Store, report: Report): Promise<FinaleResponse> {
  const last = await table.read(({ document }) => resultOf(document) && document.game?.state);
  if (!last) throw new ProblemError('refused', 'Secrets are revealed once the game has finished.');
  const finale = known.get(last) ?? gather(table.code, last, store, report);
  known.set(last, finale);
  finale.catch(() => known.delete(last));
  return finale;
}
