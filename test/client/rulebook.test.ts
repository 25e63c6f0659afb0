import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { inspect } from '../../client/inspect/inspect.ts';
import { rulesNaming, THINGS } from '../../client/inspect/things.ts';
import { placeAddress } from '../../client/rules/address.ts';
import { Book, isExample, plain } from '../../client/rules/book.ts';
import { excerpt, Search } from '../../client/rules/search.ts';
import { view } from '../../engine/index.ts';
import { FACTION_IDS } from '../../shared/factions.ts';
import { LEADERS, leadersOf } from '../../shared/leaders.ts';
import { MODULE_IDS } from '../../shared/modules.ts';
import { chapterOf, readRulebook } from '../../tools/rulebook.ts';
import { scenario } from '../engine/scenario.ts';

const ID = /\b[A-Z]{3}-(?:EX)?\d+\b/g;
const book = new Book(readRulebook());
const search = new Search(book);

function textsIn(folder, ending) {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith(ending))
    .map((file) => readFileSync(join(folder, file), 'utf8'));
}

function textOf(child) {
  if (Array.isArray(child)) return child.map(textOf).join('');
  return child && typeof child === 'object' ? textOf(child.children) : child || '';
}

const found = (query) => search.find(query).rules.map(({ entry }) => entry.rule.id);

test('every rule id in the code or in the rules themselves resolves in the built rules', () => {
  const code = ['engine', 'shared', 'server', 'client'].flatMap((folder) => textsIn(folder, '.ts'));
  const ids = new Set([...code, ...textsIn('docs/rules', '.md')].flatMap((text) => text.match(ID) ?? []));
  for (const standard of ['UTF-8', 'UTF-16', 'SHA-256']) ids.delete(standard);
  expect([...ids].filter((id) => !book.entry(id))).toEqual([]);
  expect(ids.size).toBe(book.entries.length);
});

test('the built rules keep every ruling and other reading, and every example names its rules', () => {
  const source = book.chapters.map(({ id }) => readFileSync(`docs/rules/${id}.md`, 'utf8')).join('');
  const rulings = book.entries.flatMap(({ rule }) => rule.rulings);
  const others = [...book.entries.map(({ rule }) => rule), ...rulings].filter(({ other }) => other.length > 0);
  expect(rulings.length).toBe(source.match(/Our ruling: /g).length);
  expect(others.length).toBe(source.match(/Other reading: /g).length);
  expect(book.entries.filter((entry) => isExample(entry) && entry.cites.length === 0)).toEqual([]);
  expect(
    book
      .citing('BAT-18')
      .filter(isExample)
      .map(({ rule }) => rule.id),
  ).toEqual(['BAT-EX1']);
});

test('a rule is parted into marks, words, other reading, rulings and table', () => {
  const markdown = [
    '# Title',
    '- **AAA-1** (Advanced) (Ruling) A **bold** & "plain" word (AAA-2). Other reading: none.\n  Our ruling: so. Other reading: not so.',
    '| Step |\n| - |\n| 1 |',
  ].join('\n\n');
  expect(chapterOf('a', markdown).blocks).toEqual([
    {
      kind: 'rule',
      id: 'AAA-1',
      marks: ['Advanced', 'Ruling'],
      words: ['A ', { kind: 'strong', text: 'bold' }, ' & "plain" word (', { kind: 'rule', text: 'AAA-2' }, ').'],
      other: ['none.'],
      rulings: [{ words: ['so.'], other: ['not so.'] }],
      blocks: [{ kind: 'table', head: [['Step']], rows: [[['1']]] }],
    },
  ]);
  expect(book.entry('TLE-7').rule.blocks).toMatchObject([{ kind: 'list', ordered: true, items: { length: 5 } }]);
});

test('markup that the page cannot show stops the build', () => {
  expect(() => chapterOf('a', '# Title\n\nSome <b>markup</b>')).toThrow('cannot show this html: <b>');
  expect(() => chapterOf('a', '# Title\n\n[away](https://example.org)')).toThrow('cannot show this link');
  expect(() => chapterOf('a', 'No title')).toThrow('does not start with a title');
});

test('the search finds a rule by its id, however it is typed', () => {
  expect(['BAT-24', ' bat 24 ', 'bat24', 'bat-ex1'].map(found)).toEqual([
    ['BAT-24'],
    ['BAT-24'],
    ['BAT-24'],
    ['BAT-EX1'],
  ]);
  expect(found('bat-2')).toEqual(['BAT-2', 'BAT-24', 'BAT-20', 'BAT-21', 'BAT-22', 'BAT-23']);
});

test('the search finds rules by words, allows for a slip, and finds things by name', () => {
  expect(found('why do lasgun and shield explode').slice(0, 3)).toContain('BAT-15');
  expect(found('ornithoptor').slice(0, 5)).toContain('MOV-3');
  expect(found('aggressor wins ties').slice(0, 3)).toContain('BAT-17');
  expect(['zzzzqq', '(*[', '<b>'].map(found)).toEqual([[], [], []]);
  for (const thing of THINGS) expect(search.find(thing.name).things.slice(0, 12)).toContain(thing);
});

test('an excerpt shows the match, even one that is far in or in a ruling', () => {
  const text = `${'sand '.repeat(60)}two Worms here`;
  expect(excerpt({ text, rulings: '' }, ['worm'])).toEqual([`… ${'sand '.repeat(9)}two `, 'Worms', ' here']);
  expect(excerpt({ text: 'No.', rulings: 'a worm.' }, ['worm'])).toEqual(['Our ruling: a ', 'worm', '.']);
});

test('a name inside a longer name is no mention of it', () => {
  const naming = (name) => rulesNaming(book, name).map(({ rule }) => rule.id);
  expect(naming('Shield')).toContain('BAT-15');
  expect(naming('Shield Wall')).toContain('TRE-8');
  expect(naming('Shield')).not.toContain('TRE-8');
});

test('a place in the log leads to its territory or Homeworld', () => {
  const addresses = ['old-gap:9', 'arrakeen', 'cistern', 'caladan', 'reserves'].map(placeAddress);
  expect(addresses).toEqual([
    'territory:old-gap',
    'territory:arrakeen',
    'territory:cistern',
    'world:caladan',
    undefined,
  ]);
});

test("each faction's chapter opens with its set-up, whose only table is that of its leaders", () => {
  for (const faction of FACTION_IDS) {
    const { rule } = book.entries.find(({ chapter }) => chapter.id === faction);
    expect(plain(rule.words)).toMatch(/start.* spice/i);
    for (const { head } of rule.blocks)
      expect(head.map(plain)).toEqual(leadersOf(faction).map((id) => LEADERS[id].name));
  }
});

test('everything can be inspected with or without a game, and a secret shows only to its seat', () => {
  const { state } = scenario({
    rules: 'advanced',
    modules: [...MODULE_IDS],
    factions: ['atreides', 'ixians', 'ecaz'],
    phase: 'shipment',
    forces: { atreides: { 'arrakeen:10': 10 } },
    hands: { atreides: ['lasgun'] },
  });
  const [own, watched] = [view(state, 'atreides'), view(state, null)];
  for (const { address, name } of THINGS)
    for (const seen of [null, own, watched]) {
      const { title, body } = inspect(address, book, seen);
      expect([title, /undefined|\[object|NaN/.test(textOf(body))]).toEqual([name, false]);
    }
  const read = (address, seen) => textOf(inspect(address, book, seen).body);
  expect(read('card:lasgun', own)).toContain('private In your hand.');
  expect(read('card:lasgun', watched)).not.toContain('In this game');
  expect(read('territory:arrakeen', watched)).toContain('Atreides: 10 forces');
  expect(read('world:caladan', watched)).toContain('Population 10, which is high.');
  expect(read('leader:stilgar', watched)).toContain('Not in this game.');
  expect(inspect('leader:cheap-hero', book, null).title).toBe('Cheap Hero');
  expect(inspect('card:constructor', book, null)).toBeUndefined();
});
