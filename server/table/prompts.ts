/**
 * A rewound game asks its questions again under the engine's old ids. So from the first rewind on, the ids that leave
 * a table carry a mark of the latest one, and an answer that was meant for an abandoned line cannot be taken. When a seat
 * takes back what nobody saw, only its own mark changes.
 */
import type { Prompt, SeatView } from '../../shared/view.ts';
import { ProblemError } from '../problems.ts';
import type { Seat, TableDocument } from './document.ts';

function stampOf({ rewoundAt = 0 }: TableDocument, { retractedAt = 0 }: Seat): number {
  return Math.max(rewoundAt, retractedAt);
}

/** A time that no mark of these seats has had. */
export function newStamp(table: TableDocument, seats: readonly Seat[] = table.seats): number {
  return Math.max(Date.now(), (table.rewoundAt ?? 0) + 1, ...seats.map((seat) => stampOf(table, seat) + 1));
}

function markOf(table: TableDocument, seat: Seat): string {
  const stamp = stampOf(table, seat);
  return stamp === 0 ? '' : `~${stamp.toString(36)}`;
}

export function withMarkedIds(table: TableDocument, seat: Seat, view: SeatView): SeatView {
  const mark = markOf(table, seat);
  if (mark === '') return view;
  const marked = <Each extends Prompt>(prompt: Each): Each => ({ ...prompt, id: prompt.id + mark });
  return { ...view, decisions: view.decisions.map(marked), offers: view.offers.map(marked) };
}

export function bareId(id: string): string {
  return id.replace(/~[0-9a-z]+$/, '');
}

/** The engine's id for one that a player sent, if it was given on the line in force. */
export function unmarked(table: TableDocument, seat: Seat, id: string): string {
  const mark = markOf(table, seat);
  if (mark === '') return id;
  if (!id.endsWith(mark)) throw new ProblemError('refused', 'That was asked before the table was rewound.');
  return id.slice(0, -mark.length);
}
