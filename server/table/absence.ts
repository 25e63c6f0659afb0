/** Bots that stand in for people, and the players' own pause. */
import type { LogEntry } from '../../shared/log.ts';
import type { StandIn } from '../../shared/table.ts';
import { type Holder, playersAt, type Seat, type TableDocument } from './document.ts';
import { type Player, playerIn, refuse, requirePresent, requireUnfinished } from './requirements.ts';
import { announcement } from './work.ts';

/** Good enough not to throw the game, and no better than most people would be. */
export const STAND_IN_LEVEL = 'medium';

const STANDS_IN: Readonly<Record<StandIn['cause'], string>> = {
  asked: '{faction} steps away, and a bot stands in.',
  clock: 'The clock has run out for {faction}. A bot stands in.',
  vote: 'By the vote of the others, a bot stands in for {faction}.',
};

/** What people get to come back in, before anything is decided without them. */
export const GRACE_MS = 2 * 60_000;

/** Leaves the grace on a running clock, or its whole length if that is less. */
export function extendClock({ clock, clockMs = 0 }: TableDocument, now: number): void {
  if (clock && 'endsAt' in clock.time)
    clock.time.endsAt = Math.max(clock.time.endsAt, now + Math.min(GRACE_MS, clockMs));
}

export function makeHost(table: TableDocument, seat: Seat): LogEntry[] {
  table.host = seat.id;
  return table.game ? [announcement(table, 'host', '{text} is now the host.', { text: seat.name })] : [];
}

/** The role leaves a host who is away, for whoever has sat longest. */
function keepHost(table: TableDocument): LogEntry[] {
  const players = playersAt(table);
  const [next] = players;
  return next && !players.some(({ id }) => id === table.host) ? makeHost(table, next) : [];
}

export function standInFor(table: TableDocument, seats: readonly Seat[], standIn: StandIn): LogEntry[] {
  const lines = seats.map((seat) => {
    const { faction } = playerIn(table, seat);
    seat.standIn = { ...standIn };
    delete seat.retractable;
    return announcement(table, 'stand-in', STANDS_IN[standIn.cause], { faction });
  });
  return [...lines, ...keepHost(table)];
}

export function isLastPlayer(table: TableDocument, holder: Holder | null): boolean {
  const [first, second] = playersAt(table);
  return first?.holder === holder && !second;
}

export function stepAway(table: TableDocument, { seat }: Player, level: StandIn['level']): LogEntry[] {
  requireUnfinished(table);
  if (seat.standIn) refuse('A bot is standing in for you already.');
  return standInFor(table, [seat], { level, cause: 'asked' });
}

export function comeBack(table: TableDocument, { seat, faction }: Player): LogEntry[] {
  if (!seat.standIn) refuse('No bot is standing in for you.');
  delete seat.standIn;
  // Or a clock that has run out would unseat them again.
  extendClock(table, Date.now());
  return [
    announcement(table, 'return', '{faction} is back, and takes over from the bot.', { faction }),
    ...keepHost(table),
  ];
}

export function pause(table: TableDocument, { seat, faction }: Player): LogEntry[] {
  requireUnfinished(table);
  requirePresent(seat);
  if (table.recess) refuse('The game is paused already.');
  table.recess = { by: seat.id };
  return [announcement(table, 'pause', '{faction} pauses the game.', { faction })];
}

export function resume(table: TableDocument, { faction }: Player): LogEntry[] {
  if (!table.recess) refuse('The game is not paused.');
  delete table.recess;
  return [announcement(table, 'resume', '{faction} resumes the game.', { faction })];
}
