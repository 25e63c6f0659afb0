/** The secrets and the course of a finished game. */
import { documentAfter } from '../../db/chain.ts';
import { lineInForce, targetOf } from '../../db/line.ts';
import type { Store } from '../../db/store.ts';
import { type GameState, publicView, seatView } from '../../engine/index.ts';
import type { FinaleResponse, TurnRecord } from '../../shared/finale.ts';
import { countOf, isReserve, TANKS } from '../../shared/forces.ts';
import { fromStore, ProblemError, type Report } from '../problems.ts';
import type { Replays } from '../replay/replays.ts';
import type { Step } from '../replay/steps.ts';
import { parseDocument, publicCause, resultOf } from './document.ts';
import type { Table } from './table.ts';

interface Needs {
  store: Store;
  replays: Replays;
  report: Report;
}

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

/** The first entry of a practice table holds the turns of the game that it took up. */
async function inheritedTurns(steps: AsyncIterable<Step>): Promise<TurnRecord[]> {
  const records: TurnRecord[] = [];
  let turn: number | undefined;
  for await (const { state } of steps) {
    if (state.turn > (turn ?? state.turn)) records.push(turnRecord(state, state.turn - 1));
    turn = state.turn;
  }
  return records;
}

async function gather(code: string, last: GameState, { store, replays, report }: Needs): Promise<FinaleResponse> {
  const turnStarts = lineInForce(await fromStore(store.copies(code))).filter((entry) => targetOf(entry) === null);
  const earlier: TurnRecord[] = [];
  for (const entry of turnStarts) {
    try {
      const { game, practice } = parseDocument({ format: entry.format, json: documentAfter([entry]) });
      const state = game?.state;
      if (practice && entry.version === 1) earlier.push(...(await replays.walk(code, 1, inheritedTurns)));
      else if (state && state.turn > 0 && !state.result) earlier.push(turnRecord(state, state.turn - 1));
    } catch (error) {
      if (error instanceof ProblemError) throw error;
      // A copy that cannot be read costs the charts one point, and no more.
      report(`Reading version ${entry.version} of table ${code}`, publicCause(error));
    }
  }
  return {
    seats: last.factions.map(({ id }) => seatView(last, id)),
    turns: [...earlier, turnRecord(last, last.turn)],
  };
}

export async function finaleOf(table: Table, needs: Needs): Promise<FinaleResponse> {
  const last = await table.read(({ document }) => resultOf(document) && document.game?.state);
  if (!last) throw new ProblemError('refused', 'Secrets are revealed once the game has finished.');
  const finale = known.get(last) ?? gather(table.code, last, needs);
  known.set(last, finale);
  finale.catch(() => known.delete(last));
  return finale;
}
