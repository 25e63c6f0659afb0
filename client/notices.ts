/** What players are told of an operator's doings, and whether play is stopped. */
import './notices.css';
import type { TableView } from '../shared/table.ts';
import { type Child, h, type Piece } from './dom.ts';
import { theirText } from './parts.ts';

export function notice(name: string, lead: string, words: Child, control?: Child): Piece {
  const text = h('p', { role: 'alert' }, h('b', {}, lead), ' ', words);
  return h('section.notice', { key: name, 'data-notice': name, 'aria-label': lead }, text, control);
}

export function maintenanceBanner(text: string | null): Child {
  return text !== null && notice('maintenance', 'From the operator:', theirText(text));
}

const HALTS = {
  paused: {
    title: 'Paused',
    lead: 'The operator has paused this table.',
    words: 'Nobody can move until it is resumed.',
    comfort: 'Nothing is lost, and no clock runs.',
  },
  closed: {
    title: 'Closed',
    lead: 'The operator has closed this table.',
    words: 'It can still be read.',
    comfort: 'Play has ended here for good.',
  },
};

/** Why nobody can play at the table, if that is so. */
export function haltOf(table: TableView | undefined): (typeof HALTS)[keyof typeof HALTS] | null {
  if (table?.closed) return HALTS.closed;
  return table?.paused ? HALTS.paused : null;
}

/** Whether nobody can move, by the operator's will or the players' own. */
export function isStill(table: TableView | undefined): boolean {
  return Boolean(haltOf(table) ?? table?.recess ?? table?.motions?.some(({ kind }) => kind === 'takeback'));
}

export function haltNotice(table: TableView | undefined): Child {
  const halt = haltOf(table);
  return halt && notice(halt.title.toLowerCase(), halt.lead, halt.words);
}

/** Controls that a paused or closed table would refuse. */
export function unlessHalted(table: TableView, ...controls: Child[]): Piece {
  return h('fieldset.halting', { role: 'none', disabled: haltOf(table) !== null }, controls);
}
