/** All that runs by itself at a table, whether or not anybody is connected: the countdown, the clock and votes. */
import { extendClock, GRACE_MS } from './absence.ts';
import { clockDeadline, keepClock, runClock } from './clock.ts';
import { deadlineOf, keepCountdown, restartCountdown } from './countdown.ts';
import { isHalted, type TableDocument } from './document.ts';
import { dropMootMotions, settleMotions } from './motions.ts';
import type { Work } from './work.ts';

/** A table that wakes this late was out of reach. */
const OUTAGE_MS = 30_000;

/** Follows any change to a table. */
export function keepTime(table: TableDocument, now: number): void {
  dropMootMotions(table);
  keepCountdown(table, now);
  keepClock(table, now);
}

/** The first end of the clock or a vote. */
export function nextDeadline(table: TableDocument): number | null {
  const ends = [clockDeadline(table) ?? [], table.motions?.map(({ endsAt }) => endsAt) ?? []].flat();
  return ends.length > 0 && !isHalted(table) ? Math.min(...ends) : null;
}

function giveGrace(table: TableDocument, now: number): void {
  extendClock(table, now);
  for (const motion of table.motions ?? []) motion.endsAt = Math.max(motion.endsAt, now + GRACE_MS);
}

/** Gives back the time that was lost while the server or its database was down. */
export function recoverTime(table: TableDocument, now: number): void {
  if (deadlineOf(table) !== null) restartCountdown(table, now);
  giveGrace(table, now);
}

/** Asks the open decision afresh, at a moment that nobody was ready for. */
export function resumeTime(table: TableDocument, now: number): void {
  table.askedAt = now;
  keepTime(table, now);
  recoverTime(table, now);
}

export function isTimeUp(table: TableDocument, now: number): boolean {
  return (nextDeadline(table) ?? Number.POSITIVE_INFINITY) <= now;
}

export function callTime(table: TableDocument, now: number, wakeAt: number): Work {
  if (now - wakeAt >= OUTAGE_MS) giveGrace(table, now);
  const log = [...runClock(table, now), ...settleMotions(table, now)];
  keepTime(table, now);
  return { deeds: [{ type: 'time-up' }], log };
}
