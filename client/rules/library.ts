/** What the rules page and the dialog share: the built book, its contents and its search. */
import './rules.css';
import rulebook from 'virtual:rulebook';
import { isFactionId } from '../../shared/factions.ts';
import { plural } from '../../shared/names.ts';
import type { Chapter } from '../../shared/rulebook.ts';
import { type Child, h, type Piece, typed } from '../dom.ts';
import { factionEmblem, theirText } from '../parts.ts';
import { Book } from './book.ts';
import { hitList, link } from './prose.ts';
import { Search } from './search.ts';

const MOST = { things: 12, rules: 40 };
const LONGEST_QUERY = 100;

export const book = new Book(rulebook);
let search: Search | undefined;

function shelves(): [title: string, chapters: Chapter[]][] {
  const { chapters, basics, preface } = book;
  const later = chapters.slice(basics.length);
  return [
    ['The game', [...basics, { ...preface, title: 'About these rules' }]],
    ['Factions', later.filter(({ id }) => isFactionId(id))],
    ['Cards and modules', later.filter(({ id }) => !isFactionId(id))],
  ];
}

/** The open chapter also lists its headings. */
export function contents(open?: Chapter): Piece {
  function item({ id, title, blocks }: Chapter): Piece {
    const isOpen = id === open?.id;
    const badge = isFactionId(id) && h('span.faction', { 'data-faction': id }, factionEmblem(id));
    const headings = blocks.flatMap((block) =>
      isOpen && block.kind === 'heading' && !block.minor ? h('li', {}, link('', block.id, block.text)) : [],
    );
    const own = link('', id, [badge, title], { 'aria-current': isOpen ? 'page' : undefined });
    return h('li', { key: id }, own, headings.length > 0 && h('ul', {}, headings));
  }
  const lists = shelves().map(([title, chapters]) =>
    h('div', {}, h('p.eyebrow', {}, title), h('ul', { 'aria-label': title }, chapters.map(item))),
  );
  return h('nav.rules-contents', { 'aria-label': 'Contents' }, lists);
}

/** Enter opens the first result, and the Down arrow goes to it. */
export function searchBox(query: string, change: (query: string) => void): Piece {
  function keydown(event: KeyboardEvent): void {
    const first = document.querySelector('.findings a');
    if (!(first instanceof HTMLElement) || !['Enter', 'ArrowDown'].includes(event.key) || event.isComposing) return;
    event.preventDefault();
    if (event.key === 'Enter') first.click();
    else first.focus();
  }
  const input = h('input', {
    type: 'search',
    value: query,
    maxlength: LONGEST_QUERY,
    autocomplete: 'off',
    spellcheck: 'false',
    dir: 'auto',
    'aria-label': 'Search the rules',
    placeholder: 'Search rules, cards, leaders, places…',
    on: { input: (event) => change(typed(event)), keydown },
  });
  return h('div.rules-search', { role: 'search' }, input);
}

function step(event: KeyboardEvent): void {
  const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!by || !(event.target instanceof HTMLElement)) return;
  event.preventDefault();
  const stops = [...document.querySelectorAll<HTMLElement>('.rules-search input, .findings a')];
  stops[stops.indexOf(event.target) + by]?.focus();
}

/** Its status line is there before anything is typed, so that a screen reader hears the first count. */
export function findings(query: string): Child {
  const status = (...said: Child[]): Piece => h('p.hint.found', { role: 'status' }, said);
  if (!query.trim()) return status();
  search ??= new Search(book);
  const { things, rules } = search.find(query);
  if (things.length + rules.length === 0)
    return status('Nothing matches “', theirText(query), '”. Try another word, a name, or an id such as BAT-24.');
  const chips = things
    .slice(0, MOST.things)
    .map(({ address, name, sort }) => h('li', { key: address }, link('', address, [name, ' ', h('small', {}, sort)])));
  return [
    status(
      things.length > 0 && `${plural(things.length, 'name')} and `,
      plural(rules.length, 'rule'),
      rules.length > MOST.rules && `; the best ${MOST.rules} are shown`,
    ),
    h(
      'div.findings',
      { on: { keydown: step } },
      chips.length > 0 && h('ul.thing-links', {}, chips),
      hitList(rules.slice(0, MOST.rules)),
    ),
  ];
}

export function nothingAt(address: string): Piece {
  return h(
    'p.passage',
    {},
    'The rules have nothing called “',
    theirText(address),
    '”. Try the search or the contents.',
  );
}

/** Takes the eye and the keyboard to an element. */
export function arriveAt(element: Element | null | undefined, block?: ScrollLogicalPosition): void {
  if (!(element instanceof HTMLElement)) return;
  if (!element.hasAttribute('tabindex')) element.tabIndex = -1;
  element.focus({ preventScroll: true });
  if (block) element.scrollIntoView({ block });
}

export function elementAt(root: Element, address: string): Element | null {
  return root.querySelector(`[data-address="${CSS.escape(address)}" i]`);
}
