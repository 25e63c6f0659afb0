/** What is done to a table's document, as its logs record it. */
import { applyTraced, type GameState, type Trace } from '../../engine/index.ts';
import type { Action, Refusal } from '../../shared/forms.ts';
import type { Facts, LogEntry } from '../../shared/log.ts';
import type { OwnMove } from '../../shared/motions.ts';
import type { Command } from '../../shared/protocol.ts';
import type { SeatId } from '../../shared/table.ts';
import type { TableDocument } from './document.ts';

export const ACTORS = ['person', 'bot', 'orders', 'countdown'] as const;
/** Who or what gave an answer. */
export type Actor = (typeof ACTORS)[number];

export interface Move {
  type: 'act';
  by: Actor;
  action: Action;
  /** A person's move is named, so that it can be picked for a takeback. */
  label?: Omit<OwnMove, 'id'> | undefined;
  /** See `rewindTo` in db/line.ts. */
  keptFrom?: number | undefined;
}

/** An entry of the action log. */
export type Deed =
  | Move
  | { type: 'create' | 'restart-countdown' | 'time-up' }
  | { type: 'rematch'; by: SeatId; code: string }
  | { type: 'operator'; action: string }
  /** With `by`, a takeback. */
  | { type: 'rewind'; to: number; by?: SeatId }
  /** A command and its fields, less any that is a key to a seat. */
  | { type: Exclude<Command['type'], 'act' | 'rematch'>; by: SeatId | null };

/** What was done to a document, to be committed with it. */
export interface Work {
  deeds: Deed[];
  log: LogEntry[];
}

export function isRewind({ deeds }: Work): boolean {
  return deeds[0]?.type === 'rewind';
}

/** A line of the game's log about the table itself, which no rule covers. `facts.use` tells programs its kind. */
export function announcement({ game }: TableDocument, use: string, template: string, facts: Facts = {}): LogEntry {
  const { turn = 0, phase = 'setup' } = game?.state ?? {};
  return { rule: '', template, facts: { use, ...facts }, turn, phase, audience: null, weight: 'major' };
}

export function forgetRetractable({ seats }: TableDocument): void {
  for (const seat of seats) delete seat.retractable;
}

/** Plays a move and adds it to the work, unless the rules refuse it. */
export function play(table: TableDocument, state: GameState, by: Actor, action: Action, work: Work): Trace | Refusal {
  const { turn, phase } = state;
  const trace = applyTraced(state, action);
  if ('reason' in trace) return trace;
  const { title, quiet, revealing } = trace;
  if (!quiet) forgetRetractable(table);
  const own = by === 'person' ? table.seats.find(({ faction }) => faction === action.seat) : undefined;
  if (own) own.retractable = revealing || state.result ? undefined : { title, quiet };
  work.deeds.push({ type: 'act', by, action, ...(own && { label: { title, turn, phase } }) });
  work.log.push(...trace.log);
  return trace;
}
