/** The shape that every inspected thing takes. */
import type { Facts } from '../../shared/log.ts';
import type { Note, View } from '../../shared/view.ts';
import { type Child, h, type Piece } from '../dom.ts';
import { figure, ruleTag, spoken } from '../parts.ts';
import type { Book } from '../rules/book.ts';
import { clause, furtherRules, part } from '../rules/prose.ts';
import { rulesNaming } from './things.ts';

export interface Profile {
  face: Child;
  /** What is printed on it. */
  about: Child;
  /** How it stands in this game, a line each. */
  now?: Child[] | null;
  rules: Child;
}

export function figures(entries: [label: string, value: Child][]): Piece {
  const shown = entries.filter(([, value]) => value || value === 0);
  return h(
    'dl.printed',
    {},
    shown.map(([label, value]) => figure(label, value)),
  );
}

export function joined(items: readonly Child[]): Child {
  return items.length > 0 && items.map((item, index) => [index > 0 && ', ', item]);
}

/** A line that comes from the viewer's own secrets. */
export function privately(...said: Child[]): Child {
  return [h('span.badge', {}, 'private'), ' ', said];
}

/** The standing notes that name `id`. */
export function notesOn(view: View, id: string): Child[] {
  const names = ({ text: _typed, use: _use, ...facts }: Facts): boolean => Object.values(facts).flat().includes(id);
  const lines = (notes: readonly Note[]): Child[] =>
    notes.filter(({ facts }) => names(facts)).map((note) => [spoken(note), ' ', ruleTag(note.rule)]);
  return [...lines(view.notes), ...lines(view.seat?.notes ?? []).map((line) => privately(line))];
}

/** The rules with these ids in full, and then in short every other that names the thing. */
export function rulesFor(book: Book, name: string, ids: readonly string[]): Child {
  const own = [...new Set(ids)].flatMap((id) => book.entry(id) ?? []);
  const others = rulesNaming(book, name).filter((entry) => !own.includes(entry));
  return [
    part('Rules', own.length > 0 && own.map(({ rule }) => clause(rule))),
    furtherRules('Rules that name it', others, [name]),
  ];
}

export function drawProfile({ face, about, now, rules }: Profile): Child {
  const lines = (now ?? []).flatMap((line) => (line ? h('li', {}, line) : []));
  return [
    h('div.profile', {}, h('div.profile-face', {}, face), h('div.profile-about', {}, about)),
    part('In this game', lines.length > 0 && h('ul.state', {}, lines)),
    rules,
  ];
}
