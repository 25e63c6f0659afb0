import type { FactionId } from '../shared/factions.ts';
import type { WhatIf } from '../shared/forecast.ts';
import type { Action, Answer, Quote, Refusal } from '../shared/forms.ts';
import type { LogEntry } from '../shared/log.ts';
import { type GameOptions, gameOptionsSchema } from '../shared/options.ts';
import { blankGame, gameOf } from './games.ts';
import { applyAction, quoteFor, run } from './kernel/actions.ts';
import type { GameState } from './kernel/state.ts';
import { type Topic, topics } from './kernel/windows.ts';
import { whatIfIn } from './phases/battle/what-if.ts';
import { startGame } from './phases/turn.ts';
import { seedSchema } from './saves.ts';

export { seedFrom } from './kernel/chance.ts';
export { openSeats as waitingSeats } from './kernel/decisions.ts';
export { FORMAT, type GameState } from './kernel/state.ts';
export { Memories } from './records/memories.ts';
export type { Recall } from './records/recall.ts';
export { type RecallData, recallData, recallFrom } from './records/recall-data.ts';
export { checkInvariants, loadGame } from './saves.ts';
export { type SeatAccess, seatAccess } from './seat-access.ts';
export { disguise } from './swap/sample.ts';
export { applyTraced, type Trace } from './traces.ts';
export { publicView, publicWaiting, seatView, view } from './views.ts';

/** Recorded with each logged action. It rises when the same actions could give another state, as a test insists. */
export const ENGINE_VERSION = 2;

export type Outcome = { ok: true; log: LogEntry[] } | { ok: false; refusal: Refusal };

/** Sets up a game and plays it up to its first decision. Bad options throw. */
export function createGame(options: GameOptions, seed: string): { state: GameState; log: LogEntry[] } {
  const game = blankGame(gameOptionsSchema.parse(options), seedSchema.parse(seed));
  startGame(game);
  run(game);
  return { state: game.state, log: game.takeEntries() };
}

/** Changes the state in place, unless it refuses. After an exception the state is spoilt and must be reloaded. */
export function apply(state: GameState, action: Action): Outcome {
  const game = gameOf(state);
  const refusal = applyAction(game, action);
  return refusal ? { ok: false, refusal } : { ok: true, log: game.takeEntries() };
}

/** The form of a decision or an offer as it stands for a partial answer, or why the seat may not answer it. */
export function quote(state: GameState, seat: FactionId, decision: string, partial: Answer = {}): Quote | Refusal {
  return quoteFor(gameOf(state), seat, decision, partial, true, true);
}

/** How the battle that a seat is planning would end, given its draft and its guess at the rest. It changes nothing. */
export function whatIf(state: GameState, seat: FactionId, plan: Answer, guess: Answer = {}): WhatIf | Refusal {
  return whatIfIn(gameOf(state), seat, plan, guess);
}

/** All that this game's reaction windows can be about. It follows from the options alone. */
export function windowTopics(state: GameState): Topic[] {
  const game = gameOf(state);
  return topics.all(game).flatMap((topic) => (topic.faction && !game.isSeated(topic.faction) ? [] : [{ ...topic }]));
}
