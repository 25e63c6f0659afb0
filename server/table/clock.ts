/** The time allowed for a decision, after which a bot stands in. */
import type { LogEntry } from '../../shared/log.ts';
import { STAND_IN_LEVEL, standInFor } from './absence.ts';
import { isStill, lateSeats, peopleAt, playersAt, type TableDocument } from './document.ts';
import { waitingAt } from './views.ts';

/** Names what is being asked, if it is to be timed. That follows from public facts alone. */
function timedAsking(table: TableDocument): string | null {
  // A running countdown ends the pause by itself, and one person alone keeps nobody waiting.
  if (!table.game || table.countdown?.endsAt || peopleAt(table).length < 2) return null;
  const waiting = waitingAt(table);
  if (!waiting) return null;
  // The game's serial also rises when a seat is asked again within a pause.
  const asking = `${waiting.serial} ${table.game.state.serial}`;
  const asksPlayer = playersAt(table).some(({ faction }) => faction && waiting.factions.includes(faction));
  // Once started it runs on, or stepping away and back would wind it up.
  return asksPlayer || table.clock?.asking === asking ? asking : null;
}

/** Follows a change: starts the clock for a new question, and stops it while the table stands still. */
export function keepClock(table: TableDocument, now: number): void {
  const { clock, clockMs } = table;
  const asking = clockMs ? timedAsking(table) : null;
  if (!clockMs || asking === null) {
    delete table.clock;
    return;
  }
  const time = clock?.asking === asking ? clock.time : { leftMs: clockMs };
  if (isStill(table))
    table.clock = { asking, time: 'leftMs' in time ? time : { leftMs: Math.max(0, time.endsAt - now) } };
  else table.clock = { asking, time: 'endsAt' in time ? time : { endsAt: now + time.leftMs } };
}

/** When the clock will put bots in. It never does while every player is late, since then nobody is kept waiting. */
export function clockDeadline(table: TableDocument): number | null {
  const time = table.clock?.time;
  if (!time || !('endsAt' in time)) return null;
  const late = lateSeats(table).length;
  return late > 0 && late < playersAt(table).length ? time.endsAt : null;
}

export function runClock(table: TableDocument, now: number): LogEntry[] {
  const deadline = clockDeadline(table);
  if (deadline === null || deadline > now) return [];
  return standInFor(table, lateSeats(table), { level: STAND_IN_LEVEL, cause: 'clock' });
}
