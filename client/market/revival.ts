import './revival.css';
import { countOf, FORCE_KINDS, TANKS } from '../../shared/forces.ts';
import type { ForcesField, ForcesRow } from '../../shared/forms.ts';
import { LEADERS } from '../../shared/leaders.ts';
import { glyph, leaderDisc } from '../art/index.ts';
import { type Child, h, type Piece } from '../dom.ts';
import { sumOf } from '../form/draft.ts';
import type { Panel, PanelContext } from '../panels/panel.ts';
import { factionEmblem } from '../parts.ts';

export type Fate = 'free' | 'paid' | 'stays' | 'beyond';

/** What would become of each counter of a row. The free revivals go to the rows in their order. */
export function fatesOf(field: ForcesField, row: ForcesRow, counts: Record<string, number>): Fate[] {
  const earlier = field.rows.slice(0, field.rows.indexOf(row));
  const free = (field.free ?? 0) - earlier.reduce((sum, { key }) => sum + (counts[key] || 0), 0);
  const chosen = counts[row.key] || 0;
  const most = field.max - (sumOf(counts) || 0) + chosen;
  return Array.from({ length: row.max }, (_, index) => {
    if (index >= most) return 'beyond';
    if (index >= chosen) return 'stays';
    return index < free ? 'free' : 'paid';
  });
}

/** A shortcut for the pointer. The stepper under it does the same for everyone. */
function counters(field: ForcesField, row: ForcesRow, { draft }: PanelContext): Piece {
  const counts = draft.counts(field);
  const pieces = fatesOf(field, row, counts).map((fate, index) => {
    const count = counts[row.key] === index + 1 ? index : index + 1;
    const click = (): void => {
      if (fate !== 'beyond') draft.set(field, { ...counts, [row.key]: count });
    };
    return h(
      'span.tank-counter',
      { 'data-fate': fate, on: { click } },
      h('span.chip', { 'data-starred': FORCE_KINDS[row.kind].starred }, factionEmblem(row.faction)),
      (fate === 'free' || fate === 'paid') && h('small', {}, fate),
    );
  });
  return h('div.tank', { key: row.key, 'data-faction': row.faction, 'aria-hidden': true }, pieces);
}

function deadLeaders({ view: { seat } }: PanelContext): Child {
  const dead = seat?.leaders.filter(({ alive }) => !alive) ?? [];
  const items = dead.map(({ id }) => h('li', { key: id }, leaderDisc(id), LEADERS[id].name));
  return items.length > 0 && h('ul.tank-leaders', { 'aria-label': 'Your leaders in the Tanks' }, items);
}

function heading({ view: { seat, forces } }: PanelContext): Child {
  if (!seat) return null;
  const dead = countOf(forces.filter(({ faction, place }) => faction === seat.faction && place === TANKS));
  const words = dead === 0 ? 'None of your forces is in the Tanks' : `${dead} of your forces in the Tanks`;
  return h('p.hint', {}, glyph('tank'), ` ${words}. You have `, h('b', {}, seat.spice), ' spice.');
}

export const revivalPanel: Panel = (context) => ({
  fields: h(
    'div.revival',
    {},
    heading(context),
    context.quote.fields.map((field) => [
      field.type === 'forces' && field.rows.map((row) => counters(field, row, context)),
      context.generic(field),
    ]),
    deadLeaders(context),
  ),
});
