/** A seat passing to another token. Its game, orders, private chat and notes are kept by its id, and so go with it. */
import { LIMITS } from '../../shared/limits.ts';
import type { LogEntry } from '../../shared/log.ts';
import { ProblemError } from '../problems.ts';
import { comeBack } from './absence.ts';
import { type Holder, holderOf, type Seat, seatOf, type TableDocument } from './document.ts';
import { playerIn, refuse, requireUnfinished } from './requirements.ts';
import { changeSeat } from './seating.ts';
import { announcement } from './work.ts';

/** Whoever had the old link may have made a handover link, so that ends too. */
export function giveSeatTo(seat: Seat, holder: Holder | null): void {
  seat.holder = holder;
  delete seat.handover;
}

export function replaceLink(table: TableDocument, seat: Seat, token: string): void {
  const holder = holderOf(token);
  if (seatOf(table, holder)) refuse('A new link needs a new token.');
  giveSeatTo(seat, holder);
}

export function offerSeat(table: TableDocument, seat: Seat, key: string | null): void {
  if (key === null) {
    delete seat.handover;
    return;
  }
  if (!table.game) refuse('Before the start, leave your seat and send the invitation link.');
  requireUnfinished(table);
  seat.handover = { key: holderOf(key), endsAt: Date.now() + LIMITS.handoverMs };
}

export function claimSeat(table: TableDocument, holder: Holder | null, key: string, name: string): LogEntry[] {
  if (holder === null) throw new ProblemError('forbidden', 'To take a seat, join the table with a seat token.');
  const hash = holderOf(key);
  const seat = table.seats.find(({ handover }) => handover?.key === hash);
  if (!seat?.handover) refuse('This handover link has been used or withdrawn. Ask for a new one.');
  if (seat.handover.endsAt <= Date.now()) refuse('This handover link has expired. Ask for a new one.');
  const held = seatOf(table, holder);
  if (held) refuse(`You already have a seat at this table, as ${held.name}.`);
  // The giver knows the key, and would keep the seat through it.
  if (holder === hash) refuse('Take the seat with a token of your own, not with the handover key.');
  const player = playerIn(table, seat);
  changeSeat(table, seat, { name });
  giveSeatTo(seat, holder);
  const facts = { faction: player.faction, text: name };
  const line = announcement(table, 'handover', '{text} takes over the seat of {faction}.', facts);
  return [line, ...(seat.standIn ? comeBack(table, player) : [])];
}
