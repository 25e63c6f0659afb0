/**
 * A rewound game asks its questions again under the engine's old ids. So from the first rewind on, the ids that leave
 * a table carry a mark of the latest one, and an answer that was meant for an abandoned line cannot be taken.
 */
import type { Prompt, SeatView } from '../../shared/view.ts';
import { ProblemError } from '../problems.ts';
import type { TableDocument } from './document.ts';

function markOf({ rewoundAt }: TableDocument): string {
  return rewoundAt === undefined ? '' : `~${rewoundAt.toString(36)}`;
}

export function withMarkedIds(table: TableDocument, view: SeatView): SeatView {
  const mark = markOf(table);
  if (mark === '') return view;
  const marked = <Each extends Prompt>(prompt: Each): Each => ({ ...prompt, id: prompt.id + mark });
  return { ...view, decisions: view.decisions.map(marked), offers: view.offers.map(marked) };
}

export function bareId(id: string): string {
  return id.replace(/~[0-9a-z]+$/, '');
}

/** The engine's id for one that a player sent, if it was given on the line in force. */
export function unmarked(table: TableDocument, id: string): string {
  const mark = markOf(table);
  if (mark === '') return id;
  if (!id.endsWith(mark)) throw new ProblemError('refused', 'That was asked before the table was rewound.');
  return id.slice(0, -mark.length);
}
