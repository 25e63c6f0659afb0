/** Opening, voting on and closing motions. A carried takeback is done by takebacks.ts, which needs the table's past. */
import type { LogEntry } from '../../shared/log.ts';
import type { SeatId } from '../../shared/table.ts';
import { STAND_IN_LEVEL, standInFor } from './absence.ts';
import { hastenStandIn, verdictOn, voteLength, votersOn } from './ballots.ts';
import { botOf, resultOf, type TableDocument } from './document.ts';
import type { Motion } from './motion-schema.ts';
import { type Player, playerIn, refuse, requirePresent, requireUnfinished, seatById } from './requirements.ts';
import { waitingAt } from './views.ts';
import { announcement, forgetRetractable } from './work.ts';

type Ballot<Kind> = { kind: Kind } & Pick<Motion, 'id' | 'by' | 'agreed' | 'opposed' | 'endsAt'>;

export function newBallot<Kind extends Motion['kind']>(table: TableDocument, kind: Kind, by: SeatId): Ballot<Kind> {
  const endsAt = Date.now() + voteLength(table, kind);
  return { kind, id: (table.motionCount ?? 0) + 1, by, agreed: [by], opposed: [], endsAt };
}

/** Gives every open vote its whole time again, after a stop in which nobody could vote. */
export function renewVotes(table: TableDocument, now: number): void {
  for (const motion of table.motions ?? []) motion.endsAt = now + voteLength(table, motion.kind);
}

export function openMotion(table: TableDocument, motion: Motion): void {
  table.motionCount = motion.id;
  table.motions = [...(table.motions ?? []), motion];
}

function keepMotions(table: TableDocument, kept: (motion: Motion) => boolean): void {
  const motions = table.motions?.filter(kept) ?? [];
  if (motions.length > 0) table.motions = motions;
  else delete table.motions;
}

export function closeMotion(table: TableDocument, motion: Motion): void {
  keepMotions(table, ({ id }) => id !== motion.id);
}

function isAwaited(table: TableDocument, id: SeatId): boolean {
  const seat = table.seats.find((each) => each.id === id);
  if (!seat?.faction || botOf(seat) || table.recess) return false;
  return waitingAt(table)?.factions.includes(seat.faction) ?? false;
}

/** Follows a change: drops the motions that events have overtaken. */
export function dropMootMotions(table: TableDocument): void {
  if (!table.motions) return;
  keepMotions(table, (motion) => {
    if (resultOf(table) || seatById(table, motion.by).bot) return false;
    // Only a vote carries a takeback. If the last silent voter has been removed, it must be asked for again.
    if (motion.kind === 'takeback') return verdictOn(table, motion, false) !== 'carried';
    return motion.kind !== 'stand-in' || isAwaited(table, motion.seat);
  });
}

export function proposeStandIn(table: TableDocument, { seat: own, faction }: Player, id: SeatId): LogEntry[] {
  requireUnfinished(table);
  requirePresent(own);
  const { seat, faction: other } = playerIn(table, seatById(table, id));
  if (seat === own) refuse('To have a bot play for you, step away. That needs no vote.');
  if (botOf(seat)) refuse(`A bot plays for ${seat.name} already.`);
  if (!isAwaited(table, id)) refuse(`The table is not waiting for ${seat.name}.`);
  if (table.motions?.some((motion) => motion.kind === 'stand-in' && motion.seat === id)) {
    refuse(`There is a vote on a stand-in for ${seat.name} already.`);
  }
  openMotion(table, { ...newBallot(table, 'stand-in', own.id), seat: id });
  return [announcement(table, 'motion', '{faction} asks that a bot stand in for {other}.', { faction, other })];
}

export function proposeEnd(table: TableDocument, { seat, faction }: Player): LogEntry[] {
  requireUnfinished(table);
  requirePresent(seat);
  if (table.motions?.some(({ kind }) => kind === 'end')) refuse('There is a vote on ending the game already.');
  openMotion(table, newBallot(table, 'end', seat.id));
  return [announcement(table, 'motion', '{faction} proposes to end the game with no winner.', { faction })];
}

/** The motion as it would stand after a vote. Nothing is changed. */
export function withVote(table: TableDocument, seat: SeatId, id: number, agree: boolean): Motion {
  const motion = table.motions?.find((each) => each.id === id) ?? refuse('That vote is over.');
  // Anybody may say no to a takeback, also one who is not waited for.
  const objects = motion.kind === 'stand-in' ? motion.seat === seat : !agree;
  if (!objects && seat !== motion.by && !votersOn(table, motion).includes(seat)) refuse('You have no vote on that.');
  const others = (ids: SeatId[]): SeatId[] => ids.filter((other) => other !== seat);
  const [agreed, opposed] = [others(motion.agreed), others(motion.opposed)];
  (agree ? agreed : opposed).push(seat);
  return { ...motion, agreed, opposed };
}

export function countVote(table: TableDocument, voted: Motion): void {
  hastenStandIn(table, voted, Date.now());
  table.motions = table.motions?.map((motion) => (motion.id === voted.id ? voted : motion));
}

const SUBJECTS: Readonly<Record<Motion['kind'], string>> = {
  takeback: 'The takeback that {faction} asked for',
  'stand-in': 'The stand-in that {faction} asked for',
  end: 'The ending that {faction} proposed',
};

function lose(table: TableDocument, motion: Motion): LogEntry[] {
  const { seat, faction } = playerIn(table, seatById(table, motion.by));
  const withdrawn = motion.opposed.includes(motion.by);
  if (motion.kind === 'takeback') seat.deniedIn = waitingAt(table)?.serial;
  const fate = withdrawn ? 'is withdrawn' : motion.opposed.length > 0 ? 'is refused' : 'lapses';
  return [announcement(table, 'motion-lost', `${SUBJECTS[motion.kind]} ${fate}.`, { faction })];
}

function carry(table: TableDocument, motion: Motion): LogEntry[] {
  if (motion.kind === 'stand-in') {
    return standInFor(table, [seatById(table, motion.seat)], { level: STAND_IN_LEVEL, cause: 'vote' });
  }
  table.ended = true;
  delete table.recess;
  forgetRetractable(table);
  return [announcement(table, 'end', 'The game ends by agreement, with no winner.')];
}

/** Closes the motions that the votes have decided or, given the time, that have run out. */
export function settleMotions(table: TableDocument, now?: number): LogEntry[] {
  dropMootMotions(table);
  for (const motion of table.motions ?? []) {
    const verdict = verdictOn(table, motion, now !== undefined && motion.endsAt <= now);
    if (verdict === 'open') continue;
    closeMotion(table, motion);
    const lines = verdict === 'carried' ? carry(table, motion) : lose(table, motion);
    return [...lines, ...settleMotions(table, now)];
  }
  return [];
}
