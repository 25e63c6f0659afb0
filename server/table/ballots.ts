/** Who votes on a motion, and when it is carried. */
import type { MotionView } from '../../shared/motions.ts';
import type { Pace, SeatId } from '../../shared/table.ts';
import { lateSeats, peopleAt, playersAt, type Seat, type TableDocument } from './document.ts';
import type { Motion } from './motion-schema.ts';

const LIVE_VOTE_MS = 2 * 60_000;
const SLOW_VOTE_MS = 86_400_000;
const OBJECTION_MS: Readonly<Record<Pace, number>> = { live: 20_000, slow: 3_600_000 };

function idsOf(seats: readonly Seat[]): SeatId[] {
  return seats.map(({ id }) => id);
}

/** A vote gives everyone at least as long as a move would. An ending opens every secret, so it is never hurried. */
export function voteLength({ pace, clockMs = 0 }: TableDocument, kind: Motion['kind']): number {
  return pace === 'live' && kind !== 'end' ? LIVE_VOTE_MS : Math.max(SLOW_VOTE_MS, clockMs);
}

/** Once most of the others want a stand-in, its subject has only this long to object. */
export function hastenStandIn(table: TableDocument, motion: Motion, now: number): void {
  const voters = votersOn(table, motion);
  const agreed = motion.agreed.filter((id) => voters.includes(id)).length;
  if (motion.kind !== 'stand-in' || agreed < 2 || agreed * 2 <= voters.length) return;
  motion.endsAt = Math.min(motion.endsAt, now + OBJECTION_MS[table.pace]);
}

export function votersOn(table: TableDocument, motion: Motion): SeatId[] {
  switch (motion.kind) {
    case 'takeback':
      return idsOf(peopleAt(table).filter(({ id, standIn }) => !standIn || motion.concerned.includes(id)));
    case 'stand-in':
      return idsOf(playersAt(table)).filter((id) => id !== motion.seat);
    case 'end':
      return idsOf(peopleAt(table));
  }
}

export type Verdict = 'open' | 'carried' | 'lost';

/** Absent people must not block their own replacement, and none must be replaced without time to object. */
function verdictOnStandIn(agreed: number, opposed: number, voters: number, timeIsUp: boolean): Verdict {
  if (opposed * 2 >= voters) return 'lost';
  if (!timeIsUp) return 'open';
  return agreed > opposed ? 'carried' : 'lost';
}

export function verdictOn(table: TableDocument, motion: Motion, timeIsUp: boolean): Verdict {
  const { agreed, opposed } = motion;
  const voters = votersOn(table, motion);
  if (opposed.includes(motion.by)) return 'lost';
  if (motion.kind === 'stand-in') {
    const among = (ids: SeatId[]): number => ids.filter((id) => voters.includes(id)).length;
    if (opposed.includes(motion.seat)) return 'lost';
    // Not before then, since it tells that the seat has answered in secret.
    if (timeIsUp && !lateSeats(table).some(({ id }) => id === motion.seat)) return 'lost';
    return verdictOnStandIn(among(agreed), among(opposed), voters.length, timeIsUp);
  }
  if (opposed.length > 0) return 'lost';
  if (voters.every((id) => agreed.includes(id))) return 'carried';
  if (!timeIsUp) return 'open';
  // Those who are away have had their time to object to an ending.
  return motion.kind === 'end' && playersAt(table).every(({ id }) => agreed.includes(id)) ? 'carried' : 'lost';
}

export function motionView(table: TableDocument, motion: Motion): MotionView {
  const { id, by, agreed, opposed, endsAt } = motion;
  const ballot = { id, by, voters: votersOn(table, motion), agreed, opposed, endsAt };
  switch (motion.kind) {
    case 'takeback': {
      const { title, turn, phase } = motion.move;
      return { ...ballot, kind: 'takeback', move: { title, turn, phase }, disclosure: motion.disclosure };
    }
    case 'stand-in':
      return { ...ballot, kind: 'stand-in', seat: motion.seat };
    case 'end':
      return { ...ballot, kind: 'end' };
  }
}
