/** A decision that is put to a worker thread, with all that the bot may know and nothing more. */
import { createBot } from '../../engine/bots/index.ts';
import {
  disguise,
  type GameState,
  type Recall,
  type RecallData,
  recallData,
  recallFrom,
  seatAccess,
} from '../../engine/index.ts';
import type { FactionId } from '../../shared/factions.ts';
import type { Action } from '../../shared/forms.ts';
import type { BotLevel } from '../../shared/options.ts';

export interface Thinker {
  faction: FactionId;
  level: BotLevel;
  seed: string;
}

export interface Riddle extends Thinker {
  disguised: GameState;
  recall: RecallData | null;
}

export function riddleOf({ faction, level, seed }: Thinker, state: GameState, recall: Recall | null): Riddle {
  const disguised = disguise(state, faction, recall, `${seed} disguise`);
  return { faction, level, seed, disguised, recall: recall && recallData(recall) };
}

export function solve({ faction, level, seed, disguised, recall }: Riddle): Action {
  const action = createBot(level, seed).act(seatAccess(disguised, faction, recall && recallFrom(recall)));
  if (!action) throw new Error(`The ${level} bot of ${faction} found no answer.`);
  return action;
}
