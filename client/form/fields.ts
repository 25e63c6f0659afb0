import { CARDS, isCardId } from '../../shared/cards.ts';
import { isFactionId } from '../../shared/factions.ts';
import { FORCE_KINDS } from '../../shared/forces.ts';
import type {
  Field,
  ForcesField,
  ForcesRow,
  NumberField,
  OneField,
  Option,
  PlaceField,
  Refusal,
  SomeField,
  TextField,
} from '../../shared/forms.ts';
import { isLeaderId } from '../../shared/leaders.ts';
import { capitalised, placeName } from '../../shared/names.ts';
import { cardFace, leaderDisc } from '../art/index.ts';
import { type Child, h, type Piece, typed } from '../dom.ts';
import { because, button, choices, factionEmblem, stepButton } from '../parts.ts';
import { type Draft, sumOf } from './draft.ts';

/** A battle wheel, 0 to 20, still fits in two rows of buttons. */
const MOST_BUTTONS = 21;
/** More tiles than this, such as one for every card, would bury the rest of the form. */
const MOST_TILES = 16;
/** A label longer than this is a sentence, and gets a row of its own. */
const LONGEST_IN_TILE = 44;
/** Labels as short as this fit three to a row. */
const LONGEST_IN_NARROW_TILE = 13;

export interface MapLink {
  /** The place field that a click on the map fills. */
  aimedAt: string | undefined;
  aim(field: string): void;
}

/** A field's limits, which stand out while `amount` is not within them. */
function bounds({ min, max }: { min: number; max: number }, amount: number | undefined, lead = ''): Piece {
  const met = amount !== undefined && amount >= min && amount <= max;
  const span = min === 0 ? `up to ${max}` : `${min} to ${max}`;
  return h('span', { 'data-unmet': !met }, lead, min === max ? `exactly ${min}` : span);
}

export function group(field: Field, hint: Child, ...body: Child[]): Piece {
  const props = { key: `${field.type} ${field.name}`, 'data-field': field.name, 'data-type': field.type };
  const legend = h('legend', {}, field.label, hint !== '' && h('span.hint', {}, ' · ', hint));
  return h('fieldset.field', props, field.label !== '' && legend, body);
}

function optionFace({ value, label, disabled }: Option): Child {
  // A second copy of a card is `id#2`.
  const id = value.replace(/#\d+$/, '');
  const card = isCardId(id) ? CARDS[id] : undefined;
  return [
    isFactionId(value) && h('span.faction', { 'data-faction': value }, factionEmblem(value)),
    isLeaderId(value) && leaderDisc(value),
    isCardId(id) && h('span.option-card', { 'aria-hidden': true }, cardFace(id, 'mini')),
    h(
      'span.option-words',
      {},
      h(card ? 'span.card-name' : 'span', { 'data-role': card?.role }, label),
      disabled ? h('small.why', {}, because(disabled)) : card?.name === label && h('small', {}, card.text),
    ),
  ];
}

export function tick(
  field: Field,
  option: Option,
  checked: boolean,
  change: () => void,
  face = optionFace(option),
): Piece {
  const type = field.type === 'some' ? 'checkbox' : 'radio';
  const { value, disabled } = option;
  const input = h('input', { type, name: field.name, value, checked, disabled: !!disabled, on: { change } });
  return h('label.option', { key: value, 'data-long': option.label.length > LONGEST_IN_TILE }, input, face);
}

/** Copies of a card share an id, and one entry stands for them all. */
function distinct(options: readonly Option[]): Option[] {
  return [...new Map(options.map((option) => [option.value, option])).values()];
}

function dropDown(field: Field, options: readonly Option[], invitation: string, draft: Draft): Piece {
  const entries = options.map(({ value, label, disabled }) => {
    return [value, disabled ? `${label}: ${disabled.reason} (${disabled.rule})` : label, !!disabled] as const;
  });
  return h(
    'select',
    {
      'aria-label': field.label,
      value: String(draft.shown(field) ?? ''),
      on: { change: (event) => draft.set(field, typed(event)) },
    },
    choices([['', invitation, true], ...entries]),
  );
}

/** Each reason once, with the labels of the options that it bars. */
export function byReason(options: readonly Option[]): { refusal: Refusal; labels: string[] }[] {
  const refusals = new Map(options.flatMap(({ disabled }) => (disabled ? [[disabled.reason, disabled] as const] : [])));
  return [...refusals.values()].map((refusal) => {
    const barred = options.filter(({ disabled }) => disabled?.reason === refusal.reason);
    return { refusal, labels: [...new Set(barred.map(({ label }) => label))] };
  });
}

/** A drop-down cannot link to a rule, so its disabled entries are listed again, by their reason. */
export function ruledOut(options: readonly Option[]): Child {
  const barred = options.filter(({ disabled }) => disabled);
  const items = byReason(barred).map(({ refusal, labels }) =>
    h('li', {}, h('b', {}, because(refusal)), ' ', labels.join('; ')),
  );
  const summary = h('summary', {}, `${barred.length} not available`);
  return barred.length > 0 && h('details.ruled-out', {}, summary, h('ul', {}, items));
}

function oneField(field: OneField, draft: Draft): Piece {
  const options = distinct(field.options);
  if (options.length > MOST_TILES)
    return group(field, '', dropDown(field, options, 'Choose', draft), ruledOut(options));
  const ticks = options.map((option) =>
    tick(field, option, draft.shown(field) === option.value, () => draft.set(field, option.value)),
  );
  const short = options.every(({ label }) => label.length <= LONGEST_IN_NARROW_TILE);
  return group(field, '', h('div.options', { 'data-short': short }, ticks));
}

function someField(field: SomeField, draft: Draft): Piece {
  const ticked = draft.ticked(field);
  const ticks = distinct(field.options).map((option) => {
    const others = ticked.filter((value) => value !== option.value);
    const checked = others.length < ticked.length;
    return tick(field, option, checked, () => draft.set(field, checked ? others : [...others, option.value]));
  });
  const tally = bounds(field, ticked.length, `${ticked.length} chosen, `);
  if (field.options.length > 1) return group(field, tally, h('div.options', {}, ticks));
  const required = field.min > 0 && h('span', { 'data-unmet': ticked.length === 0 }, 'required');
  const repeats = !required && field.options[0]?.label === field.label;
  return group(repeats ? { ...field, label: '' } : field, required || '', h('div.flag', {}, ticks));
}

function stepper(label: string, value: number | undefined, min: number, max: number, set: (n: number) => void): Piece {
  const now = value ?? min;
  function step(sign: string, verb: string, to: number): Piece {
    const next = Math.min(max, Math.max(min, to));
    const props = { key: verb, 'aria-label': `${verb}: ${label}`, 'aria-disabled': next === value };
    return button('.step', sign, () => set(next), props);
  }
  const input = h('input', {
    type: 'number',
    inputmode: 'numeric',
    'aria-label': label,
    min,
    max,
    value: value === undefined || Number.isNaN(value) ? '' : String(value),
    on: {
      input: (event) => set(typed(event) === '' ? Number.NaN : Number(typed(event))),
      focus: ({ target }) => target instanceof HTMLInputElement && target.select(),
    },
  });
  const [down, up] = Number.isNaN(now) ? [min, min] : [now - 1, now + 1];
  return h('span.stepper', {}, step('−', 'Fewer', down), input, step('+', 'More', up), step('Max', 'Max', max));
}

/** Steps through a list of values that is too long for a button each, such as a dial in halves. */
export function ladder(
  label: string,
  allowed: readonly number[],
  value: number | undefined,
  set: (n: number) => void,
): Piece {
  const at = value === undefined ? -1 : allowed.indexOf(value);
  const select = h(
    'select',
    { 'aria-label': label, value: at < 0 ? '' : String(value), on: { change: (event) => set(Number(typed(event))) } },
    choices([['', 'Choose', true], ...allowed.map((each) => [String(each), String(each)] as const)]),
  );
  return h(
    'span.stepper',
    {},
    stepButton('Fewer', label, allowed[at - 1], set),
    select,
    stepButton('More', label, allowed[at + 1], set),
  );
}

function numberField(field: NumberField, draft: Draft): Piece {
  const { min, max, allowed } = field;
  const shown = draft.shown(field);
  const value = typeof shown === 'number' ? shown : undefined;
  if (!allowed && max - min >= MOST_BUTTONS) {
    const control = stepper(field.label, value, min, max, (next) => draft.set(field, next));
    return group(field, bounds(field, value), control);
  }
  if (allowed && allowed.length > MOST_BUTTONS) {
    return group(
      field,
      bounds(field, value),
      ladder(field.label, allowed, value, (next) => draft.set(field, next)),
    );
  }
  const ticks = (allowed ?? Array.from({ length: max - min + 1 }, (_, index) => min + index)).map((each) =>
    tick(field, { value: String(each), label: '' }, each === value, () => draft.set(field, each), each),
  );
  return group(field, '', h('div.numbers', {}, ticks));
}

function placeField(field: PlaceField, draft: Draft, map: MapLink): Piece {
  const sorted = field.options.toSorted(
    (one, other) => Number(!!one.disabled) - Number(!!other.disabled) || one.label.localeCompare(other.label),
  );
  const select = dropDown(field, sorted, 'Pick on the map, or here', draft);
  const aim = button('.aim', 'Map', () => map.aim(field.name), {
    'aria-pressed': map.aimedAt === field.name,
    'aria-label': `Pick on the map: ${field.label}`,
  });
  return group(field, '', h('div.place', {}, select, aim), ruledOut(sorted));
}

function rowName({ kind, place }: ForcesRow): string {
  const name = kind === 'ordinary' ? placeName(place) : `${FORCE_KINDS[kind].many}, ${placeName(place)}`;
  return capitalised(name);
}

function forcesField(field: ForcesField, draft: Draft): Piece {
  const counts = draft.counts(field);
  const total = sumOf(counts) || 0;
  const least = Object.fromEntries(field.rows.map((row) => [row.key, row.min]));
  const rows = field.rows.map((row) => {
    const count = counts[row.key] ?? row.min;
    const most = Math.max(row.min, Math.min(row.max, field.max - total + (counts[row.key] || 0)));
    return h(
      'div.forces-row',
      { key: row.key },
      h('span.faction', { 'data-faction': row.faction }, factionEmblem(row.faction)),
      h('span.row-name', {}, rowName(row), ' ', h('span.hint', {}, `of ${row.max}`)),
      stepper(rowName(row), count, row.min, most, (next) => draft.set(field, { ...least, ...counts, [row.key]: next })),
    );
  });
  return group(field, bounds(field, total, `${total} chosen, `), rows);
}

function textField(field: TextField, draft: Draft): Piece {
  const input = h('input', {
    type: 'text',
    dir: 'auto',
    autocomplete: 'off',
    'aria-label': field.label,
    maxlength: field.maxLength,
    value: String(draft.shown(field) ?? ''),
    on: { input: (event) => draft.set(field, typed(event)) },
  });
  return group(field, '', input);
}

export function fieldControl(field: Field, draft: Draft, map: MapLink): Piece {
  switch (field.type) {
    case 'one':
      return oneField(field, draft);
    case 'some':
      return someField(field, draft);
    case 'number':
      return numberField(field, draft);
    case 'place':
      return placeField(field, draft, map);
    case 'forces':
      return forcesField(field, draft);
    case 'text':
      return textField(field, draft);
  }
}
