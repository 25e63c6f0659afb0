/** What the people at a table settle by a vote, and the takebacks that need none. */
import type { Statement } from './log.ts';
import type { Phase } from './phases.ts';
import type { SeatId } from './table.ts';

/** One of a seat's own moves, as the `moves` query lists it. */
export interface OwnMove {
  id: string;
  title: string;
  turn: number;
  phase: Phase;
}

/** What a takeback cannot undo. It follows from public facts and from what the asker has read. */
export interface Disclosure {
  /** The public log lines that would be abandoned. */
  lines: number;
  /** The latest of them that told a secret, and how many earlier ones did. */
  shown: Statement[];
  shownEarlier: number;
  /** The pauses whose sealed or hidden choices have been acted on, reaction windows among them. */
  unsealed: number;
  /** How often the asker was shown something in private, by rule. */
  seenByAsker: { rule: string; count: number }[];
}

export type Matter =
  | { kind: 'takeback'; move: Omit<OwnMove, 'id'>; disclosure: Disclosure }
  /** That a bot play `seat` until its owner returns. The owner is no voter, but can object. */
  | { kind: 'stand-in'; seat: SeatId }
  | { kind: 'end' };

export type MotionView = Matter & {
  id: number;
  by: SeatId;
  voters: SeatId[];
  agreed: SeatId[];
  opposed: SeatId[];
  /** By the server's clock, which the `time` query gives. */
  endsAt: number;
};

export const VOTE_TITLES: Readonly<Record<Matter['kind'], string>> = {
  takeback: 'Vote on a takeback',
  'stand-in': 'Vote on a stand-in',
  end: 'Vote on ending the game',
};

/** Whether the motion waits for a word from this seat. */
export function awaitsWord(motion: MotionView, seat: SeatId): boolean {
  if (motion.kind === 'stand-in' && motion.seat === seat) return true;
  return motion.voters.includes(seat) && !motion.agreed.includes(seat) && !motion.opposed.includes(seat);
}
