import { type Field, PASS } from '../../shared/forms.ts';
import { type Child, h, type Piece } from '../dom.ts';
import { PANELS } from '../panels/index.ts';
import type { PanelParts } from '../panels/panel.ts';
import { alertOf, because, button } from '../parts.ts';
import type { Visit } from '../table/visit.ts';
import type { Draft } from './draft.ts';
import { fieldControl, type MapLink } from './fields.ts';

export interface FormSetting {
  kind: string;
  visit: Visit;
  /** False for a moment after the form appears, so that a click meant for the last one does nothing. */
  armed: boolean;
  map: MapLink;
  /** Shown under the form's notes. */
  aside?: Child;
  /** Puts an offer away. */
  cancel?: (() => void) | undefined;
}

/** What stands between the form and its being done. The field that is lacking may be scrolled out of sight. */
function standing({ quote, status }: Draft, delayed: boolean): Child {
  if (status !== 'open') return h('span.pending', {}, delayed ? 'Not saved yet' : 'Sending…');
  if (typeof quote?.cost === 'number') return h('span.cost', {}, 'Cost ', h('b', {}, quote.cost), ' spice');
  const lacking = quote?.fields.find(({ value }) => value === undefined);
  return lacking && h('span.hint', {}, `Next: ${lacking.label}`);
}

function actions(draft: Draft, { armed, cancel, visit }: FormSetting): Child {
  const { quote } = draft;
  const mayConfirm = armed && draft.confirmable;
  const mayPass = armed && draft.status === 'open' && !quote?.pass?.disabled;
  // These use aria-disabled because a disabled button would drop the keyboard's focus at every new quote.
  return [
    h('span.standing', { role: 'status' }, standing(draft, visit.line.delayed)),
    quote?.confirm &&
      button('.primary.confirm', quote.confirm, () => mayConfirm && draft.send(draft.answer), {
        'aria-disabled': !mayConfirm,
      }),
    quote?.pass && button('.pass', quote.pass.label, () => mayPass && draft.send(PASS), { 'aria-disabled': !mayPass }),
    cancel && button('.cancel', 'Cancel', cancel),
  ];
}

function partsOf(draft: Draft, { kind, visit, map }: FormSetting): PanelParts {
  const { quote } = draft;
  const view = visit.snapshot?.view;
  const panel = PANELS[kind];
  function generic(field: Field): Piece {
    return fieldControl(field, draft, map);
  }
  if (panel && quote && view) return panel({ draft, quote, view, visit, generic });
  return { fields: !!quote?.fields.length && quote.fields.map(generic) };
}

/** Any decision or offer, drawn from its quote. */
export function formOf(draft: Draft, setting: FormSetting): Piece {
  const { quote } = draft;
  const barred = quote?.pass?.disabled;
  const { fields, summary } = partsOf(draft, setting);
  const locks = { disabled: draft.status !== 'open', inert: !setting.armed };
  return h(
    'div.form',
    { 'aria-busy': !setting.armed || !draft.settled || draft.status !== 'open' },
    fields && h('div.sheet', {}, h('fieldset.fields', locks, fields)),
    summary,
    h(
      'div.remarks',
      {},
      quote?.notes.map((note) => h('p', { dir: 'auto' }, note)),
      barred && h('p.why', {}, because(barred)),
      alertOf(draft.complaint),
      setting.armed && setting.aside,
    ),
    h('div.actions', {}, actions(draft, setting)),
  );
}
