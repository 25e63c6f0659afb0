/** The countdown of a reaction window at a live table, and the holds on it. */
import { type GameState, publicWaiting, seatAccess, waitingSeats } from '../../engine/index.ts';
import type { FactionId } from '../../shared/factions.ts';
import { isHeldInAdvance } from '../../shared/orders.ts';
import type { CountdownView } from '../../shared/table.ts';
import { ProblemError } from '../problems.ts';
import { isStill, ordersOf, playersAt, type TableDocument } from './document.ts';
import { forgetRetractable } from './work.ts';

/** After an outage a countdown is this many times as long, since people must first connect again. */
const AFTER_OUTAGE = 6;

/** The serial of the open window if it is to be counted down. That follows from public facts alone. */
function countedPause(table: TableDocument, state: GameState): number | null {
  const people = playersAt(table);
  if (table.pace !== 'live' || people.length === 0 || isStill(table)) return null;
  const waiting = publicWaiting(state);
  if (waiting?.manner !== 'window') return null;
  return people.some(({ faction }) => faction && waiting.factions.includes(faction)) ? waiting.serial : null;
}

function holdsInAdvance(table: TableDocument, state: GameState): string[] {
  return playersAt(table).flatMap((seat) => {
    const orders = ordersOf(seat);
    // Most seats hold nothing, and are spared the cost of a view.
    if (!orders.holdAll && orders.heldTopics.length === 0) return [];
    const decision = seat.faction && seatAccess(state, seat.faction).own.decisions[0];
    return decision && isHeldInAdvance(orders, decision.about) ? [decision.id] : [];
  });
}

export function isHolding({ game, holds }: TableDocument, faction: FactionId): boolean {
  const decision = game && holds.length > 0 && seatAccess(game.state, faction).decision;
  return decision ? holds.includes(decision.id) : false;
}

function start(table: TableDocument, pause: number, now: number, lengthMs = table.countdownMs): void {
  table.countdown = { pause, lengthMs, endsAt: now + lengthMs };
}

/** Follows a change: starts a countdown for a window that has opened, resumed or been let go, or stops it. */
export function keepCountdown(table: TableDocument, now: number): void {
  const { game, countdown } = table;
  if (!game) return;
  const { state } = game;
  const pause = countedPause(table, state);
  const wanted = new Set(table.holds);
  if (pause !== null && pause !== countdown?.pause) for (const id of holdsInAdvance(table, state)) wanted.add(id);
  // A hold outlasts an interruption, and ends with its seat's answer.
  table.holds = state.pauses.flatMap(({ open }) => Object.values(open).filter((id) => wanted.has(id)));
  if (pause === null) table.countdown = null;
  else if (waitingSeats(state).some((faction) => isHolding(table, faction))) {
    // The table sees a hold begin, which may betray a card.
    if (pause !== countdown?.pause || countdown.endsAt !== null) forgetRetractable(table);
    table.countdown = { pause, lengthMs: 0, endsAt: null };
  } else if (pause !== countdown?.pause || countdown.endsAt === null) start(table, pause, now);
}

/** Null unless a countdown is running. */
export function deadlineOf({ countdown }: TableDocument): number | null {
  return countdown?.endsAt ?? null;
}

/** Gives back the chance to react that was lost while the server or its database was down. */
export function restartCountdown(table: TableDocument, now: number): void {
  if (table.countdown) start(table, table.countdown.pause, now, table.countdownMs * AFTER_OUTAGE);
}

export function hold(table: TableDocument, state: GameState, faction: FactionId, decision: string): void {
  if (table.pace !== 'live') throw new ProblemError('refused', 'A slow table has no countdowns: it waits for you.');
  if (!table.countdown || seatAccess(state, faction).decision?.id !== decision) {
    throw new ProblemError('refused', 'That countdown is no longer running for you.');
  }
  table.holds.push(decision);
}

export function countdownView({ countdown }: TableDocument): CountdownView | null {
  return countdown && { pause: countdown.pause, lengthMs: countdown.lengthMs, held: countdown.endsAt === null };
}
