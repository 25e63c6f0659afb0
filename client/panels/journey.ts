import './journey.css';
import type { Field } from '../../shared/forms.ts';
import { type Child, h } from '../dom.ts';
import { quickCounts } from '../form/counts.ts';
import type { Draft } from '../form/draft.ts';
import { button } from '../parts.ts';
import type { Panel } from './panel.ts';

/** One row of buttons; the stepper reaches the rest. */
const MOST_COUNTS = 8;

function counts(field: Field, draft: Draft): Child {
  const quick = quickCounts(draft, field.name).slice(0, MOST_COUNTS);
  const buttons = quick.map(({ count, chosen, choose }) =>
    button('.quick-count', count, choose, { key: String(count), 'aria-pressed': chosen }),
  );
  return quick.length > 1 && h('div.quick-counts', { role: 'group', 'aria-label': 'How many' }, buttons);
}

/** A shipment or a move: the map picks the places, and one click in the summary sets the count. */
export const journeyPanel: Panel = ({ draft, quote, generic }) => {
  const forces = quote.fields.find(({ type }) => type === 'forces');
  return { fields: quote.fields.map(generic), summary: forces && counts(forces, draft) };
};
