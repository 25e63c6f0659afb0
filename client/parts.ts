import { CARDS, type CardId, isCardId } from '../shared/cards.ts';
import { type FactionId, factionName, isFactionId } from '../shared/factions.ts';
import { isLeaderId, LEADERS, type LeaderId } from '../shared/leaders.ts';
import { LIMITS } from '../shared/limits.ts';
import { type Statement, segmentsOf } from '../shared/log.ts';
import type { Note } from '../shared/view.ts';
import { type Child, foreign, h, type Piece, type Props, typed } from './dom.ts';
import { emblem } from './emblems.ts';
import type { Complaint } from './form/draft.ts';
import { hrefOf, placeAddress } from './rules/address.ts';

export function button(selector: string, label: Child, click: () => void, props: Props = {}): Piece {
  return h(`button${selector}`, { type: 'button', on: { click }, ...props }, label);
}

/** A name, a chat message or anything else that a person typed. */
export function theirText(text: string): Piece {
  return h('bdi', { dir: 'auto' }, text);
}

export function unseen(text: string): Piece {
  return h('span.unseen', {}, text);
}

export function factionEmblem(faction: FactionId): Piece {
  return foreign(faction, () => emblem(faction));
}

export function factionTag(faction: FactionId): Piece {
  return h(
    'span.faction',
    { 'data-faction': faction, 'data-whole': true, 'data-mention': `faction:${faction}` },
    factionEmblem(faction),
    factionName(faction),
  );
}

export function factionList(factions: readonly FactionId[]): Child {
  return factions.map((faction, index) => [
    index > 0 && (index === factions.length - 1 ? ' and ' : ', '),
    factionTag(faction),
  ]);
}

/**
 * A link, since that still works in a disabled fieldset and does not tick the label around it. A `quiet` one, for long
 * lists, is no tab stop: the arrow keys reach it from the list.
 */
export function ruleTag(rule: string | undefined, { quiet = false } = {}): Child {
  if (!rule) return null;
  const names = { title: `Rule ${rule}`, 'aria-label': `why? Rule ${rule}`, 'aria-haspopup': 'dialog' };
  return h('a.rule', { href: hrefOf(rule), 'data-rule': rule, tabindex: quiet ? -1 : undefined, ...names }, 'why?');
}

export function because({ reason, rule }: Complaint): Child {
  return [reason, ' ', ruleTag(rule)];
}

export function alertOf(complaint: Complaint | null): Child {
  return complaint && h('p.refusal', { role: 'alert' }, because(complaint));
}

export function leaderStrength(id: LeaderId): Child {
  const { strength, varies } = LEADERS[id];
  return [unseen('strength '), varies ? 'X' : strength, unseen(' ')];
}

export function leaderDisc(id: LeaderId): Piece {
  return h('span.disc', { 'data-faction': LEADERS[id].faction }, leaderStrength(id));
}

/** A leader, or a card that stands in for one. */
export function leaderTag(id: LeaderId | CardId): Piece {
  if (!isLeaderId(id)) return cardTag(id);
  return h('span.leader', { 'data-mention': `leader:${id}` }, leaderDisc(id), LEADERS[id].name);
}

export function cardTag(id: CardId): Piece {
  const { name, role, text } = CARDS[id];
  return h('span.card-name', { 'data-role': role, title: text, 'data-mention': `card:${id}` }, name);
}

/** A label and its figure, for use in a `dl`. */
export function figure(label: string, value: Child, props: Props = {}): Piece {
  return h('div.figure', props, h('dt', {}, label), h('dd', {}, value));
}

export function spoken(statement: Statement): Child {
  return segmentsOf(statement).map(({ text, id }) => {
    if (id === undefined) return text === statement.facts.text ? theirText(text) : text;
    if (isFactionId(id)) return factionTag(id);
    if (isCardId(id)) return cardTag(id);
    return h('b', { 'data-mention': isLeaderId(id) ? `leader:${id}` : placeAddress(id) }, text);
  });
}

export function noteList(notes: readonly Note[]): Child {
  const items = notes.map((note) => h('li', {}, spoken(note), ' ', ruleTag(note.rule)));
  return items.length > 0 && h('ul.notes', {}, items);
}

export function labelled(label: string, control: Piece): Piece {
  return h('label.labelled', {}, h('span', {}, label), control);
}

export function choices(entries: readonly (readonly [value: string, label: string, disabled?: boolean])[]): Child {
  return entries.map(([value, label, disabled]) => h('option', { key: value, value, disabled }, label));
}

export function nameInput(initial: string, props: Props = {}): Piece {
  const limits = { required: true, maxlength: LIMITS.nameLength };
  return h('input', { name: 'name', initial, dir: 'auto', autocomplete: 'nickname', ...limits, ...props });
}

/** A select over the keys of `names`. */
export function picker<Key extends string>(
  names: Readonly<Record<Key, string>>,
  value: Key,
  pick: (key: Key) => void,
  label?: string,
): Piece {
  function isKey(key: string): key is Key {
    return Object.hasOwn(names, key);
  }
  function change(event: Event): void {
    const key = typed(event);
    if (isKey(key)) pick(key);
  }
  return h('select', { value, 'aria-label': label, on: { change } }, choices(Object.entries<string>(names)));
}

/** A button to the value before or after, if there is one. It stays focusable at an end. */
export function stepButton(
  verb: 'Fewer' | 'More',
  label: string,
  to: number | undefined,
  set: (value: number) => void,
): Piece {
  const props = { key: verb, 'aria-label': `${verb}: ${label}`, 'aria-disabled': to === undefined };
  return button('.step', verb === 'More' ? '+' : '−', () => to !== undefined && set(to), props);
}
