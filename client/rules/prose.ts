/** Draws the rulebook's text. */
import { capitalised } from '../../shared/names.ts';
import type { Block, Reading, Rule, Run } from '../../shared/rulebook.ts';
import { type Child, h, type Piece, type Props } from '../dom.ts';
import { hrefOf } from './address.ts';
import { type Entry, isExample, plain } from './book.ts';
import { excerpt } from './search.ts';

/** A cell no longer than this is kept on one line. */
const SHORT_CELL = 8;

export function link(selector: string, address: string, label: Child, props: Props = {}): Piece {
  return h(`a${selector}`, { href: hrefOf(address), ...props }, label);
}

function words(runs: readonly Run[]): Child {
  return runs.map((run) => {
    if (typeof run === 'string') return run;
    if (run.kind === 'chapter') return link('', run.to, run.text);
    return run.kind === 'rule' ? link('.cite', run.text, run.text) : h(run.kind, {}, run.text);
  });
}

function sentence([first = '', ...rest]: readonly Run[]): Child {
  return words([typeof first === 'string' ? capitalised(first) : first, ...rest]);
}

function otherReading({ other }: Reading): Child {
  return other.length > 0 && h('p.other-reading', {}, h('b', {}, 'Other reading, not used: '), words(other));
}

function ourRuling(reading: Reading): Piece {
  return h(
    'div.ruling',
    {},
    h('p', {}, h('b.eyebrow', {}, 'Our ruling'), ' ', sentence(reading.words)),
    otherReading(reading),
  );
}

function marks(rule: Rule): Child {
  return rule.marks.map((mark) => [h('span.mark', { 'data-mark': mark }, mark), ' ']);
}

export function ruleText(rule: Rule): Piece {
  return h(
    'div.rule-text',
    {},
    h('p', {}, marks(rule), words(rule.words)),
    blocks(rule.blocks),
    rule.other.length > 0 && h('div.ruling', {}, otherReading(rule)),
    rule.rulings.map(ourRuling),
  );
}

/** A rule beside its id. `current` is the address that was asked for. */
export function clause(rule: Rule, current?: string): Piece {
  const { id } = rule;
  const props = { key: id, 'data-address': id, 'data-example': isExample({ rule }), 'data-current': id === current };
  return h('div.clause', props, link('.clause-id', id, id), ruleText(rule));
}

function table(head: Run[][], rows: Run[][][]): Piece {
  const cell = (runs: Run[]): Piece => h('td', { 'data-short': plain(runs).length <= SHORT_CELL }, words(runs));
  const top = head.map((runs) => (runs.length > 0 ? h('th', { scope: 'col' }, words(runs)) : h('td')));
  const body = rows.map((row) => h('tr', {}, row.map(cell)));
  // It may scroll sideways, which the keyboard must be able to do.
  return h(
    'div.rule-table',
    { tabindex: 0, role: 'group', 'aria-label': `Table: ${head.map(plain).join(', ')}` },
    h('table', {}, h('thead', {}, h('tr', {}, top)), h('tbody', {}, body)),
  );
}

/** `level` is that of the headings. */
export function blocks(all: readonly Block[], level = 3, current?: string): Child {
  return all.map((block) => {
    if (block.kind === 'rule') return clause(block, current);
    if (block.kind === 'table') return table(block.head, block.rows);
    if (block.kind === 'paragraph') return h('p.passage', {}, words(block.words));
    if (block.kind === 'heading') {
      const props = { 'data-address': block.id, 'data-minor': block.minor };
      return h(`h${level + Number(block.minor)}.section-title`, props, block.text);
    }
    const items = block.items.map((item) => h('li', {}, words(item)));
    return h(block.ordered ? 'ol.points' : 'ul.points', {}, items);
  });
}

export function whereIs({ chapter, heading }: Entry): string {
  return heading ? `${chapter.title} › ${heading.text}` : chapter.title;
}

/** Rules in short, each a link, with `terms` highlighted. */
export function hitList(hits: readonly { entry: Entry; terms: readonly string[] }[]): Piece {
  const items = hits.map(({ entry, terms }) => {
    const { id } = entry.rule;
    const text = excerpt(entry, terms).map((piece, index) => (index % 2 === 1 ? h('mark', {}, piece) : piece));
    const top = h('span.hit-place', {}, h('b', {}, id), ' ', whereIs(entry), ' ', marks(entry.rule));
    return h('li', { key: id }, link('.hit', id, [top, h('span', {}, text)]));
  });
  return h('ul.hits', {}, items);
}

export function part(title: string, content: Child): Child {
  return content && h('section.part', { key: title }, h('h3.eyebrow', {}, title), content);
}

/** A long list of rules starts folded. */
export function furtherRules(title: string, entries: readonly Entry[], terms: readonly string[]): Child {
  if (entries.length === 0) return null;
  const list = hitList(entries.map((entry) => ({ entry, terms })));
  if (entries.length <= 4) return part(title, list);
  return h('details.part', { key: title }, h('summary.eyebrow', {}, `${title} (${entries.length})`), list);
}

export function onward(label: string, [before, after]: ({ address: string; name: string } | undefined)[]): Piece {
  return h(
    'nav.onward',
    { 'aria-label': label },
    before && link('', before.address, [h('small', {}, 'Previous'), ' ', before.name], { rel: 'prev' }),
    after && link('', after.address, [h('small', {}, 'Next'), ' ', after.name], { rel: 'next' }),
  );
}
