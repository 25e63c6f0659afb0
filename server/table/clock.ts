/** The time allowed for a decision, after which a bot stands in. */
import { waitingSeats } from '../../engine/index.ts';
import type { LogEntry } from '../../shared/log.ts';
import { STAND_IN_LEVEL, standInFor } from './absence.ts';
import { isStill, peopleAt, playersAt, type Seat, type TableDocument } from './document.ts';
import { waitingAt } from './views.ts';

/** The serial of the open pause if it is to be timed. That follows from public facts alone. */
function timedPause(table: TableDocument): number | null {
  // A running countdown ends the pause by itself, and one person alone keeps nobody waiting.
  if (table.countdown?.endsAt || peopleAt(table).length < 2) return null;
  const waiting = waitingAt(table);
  if (!waiting) return null;
  return playersAt(table).some(({ faction }) => faction && waiting.factions.includes(faction)) ? waiting.serial : null;
}

/** Follows a change: starts the clock for a new pause, and stops it while the table stands still. */
export function keepClock(table: TableDocument, now: number): void {
  const { clock, clockMs } = table;
  const pause = clockMs ? timedPause(table) : null;
  if (!clockMs || pause === null) {
    delete table.clock;
    return;
  }
  const time = clock?.pause === pause ? clock.time : { leftMs: clockMs };
  if (isStill(table))
    table.clock = { pause, time: 'leftMs' in time ? time : { leftMs: Math.max(0, time.endsAt - now) } };
  else table.clock = { pause, time: 'endsAt' in time ? time : { endsAt: now + time.leftMs } };
}

function awaited(table: TableDocument): Seat[] {
  const open = table.game ? waitingSeats(table.game.state) : [];
  return playersAt(table).filter(({ faction }) => faction && open.includes(faction));
}

/** When the clock will put bots in. It never does while every player is late, since then nobody is kept waiting. */
export function clockDeadline(table: TableDocument): number | null {
  const time = table.clock?.time;
  if (!time || !('endsAt' in time)) return null;
  const late = awaited(table).length;
  return late > 0 && late < playersAt(table).length ? time.endsAt : null;
}

/** Leaves at least this long on a running clock, or its whole length if that is less. */
export function extendClock({ clock, clockMs = 0 }: TableDocument, now: number, leastMs: number): void {
  if (clock && 'endsAt' in clock.time)
    clock.time.endsAt = Math.max(clock.time.endsAt, now + Math.min(leastMs, clockMs));
}

export function runClock(table: TableDocument, now: number): LogEntry[] {
  const deadline = clockDeadline(table);
  if (deadline === null || deadline > now) return [];
  return standInFor(table, awaited(table), { level: STAND_IN_LEVEL, cause: 'clock' });
}
