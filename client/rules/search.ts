/** Finds rules by id or by words, and things by name. */
import MiniSearch, { type SearchOptions } from 'minisearch';
import { THINGS, type Thing } from '../inspect/things.ts';
import { type Book, type Entry, isExample } from './book.ts';

export interface Findings {
  things: Thing[];
  /** `terms` are the words of the rule that matched. */
  rules: { entry: Entry; terms: string[] }[];
}

const ID_QUERY = /^([a-z]{3})(?:[- ]?((?:ex)?\d+)|-(e?x?))$/i;
/** So that a question typed in full finds what its key words would. */
const FILLER = new Set('a an and are can do does how i in is it my of on the to what when why'.split(' '));
const WEIGHTS = { example: 0.5, basic: 1.8 };
const EXCERPT = { length: 190, lead: 50 };

function processTerm(term: string): string | null {
  const word = term.toLowerCase();
  return FILLER.has(word) ? null : word.replace(/(?<=\w{2}[^s])s$/, '');
}

const MATCHING: SearchOptions = { prefix: (term) => term.length > 1, combineWith: 'AND' };
const FORGIVING: SearchOptions = { fuzzy: (term) => term.length > 3 && 0.25 };

export class Search {
  private readonly book: Book;
  private readonly rules = new MiniSearch({
    fields: ['title', 'text', 'rulings'],
    processTerm,
    searchOptions: { ...MATCHING, boost: { title: 1.5, rulings: 0.4 } },
  });
  private readonly things = new MiniSearch({ fields: ['name'], processTerm, searchOptions: MATCHING });

  constructor(book: Book) {
    this.book = book;
    this.rules.addAll(
      book.entries.map(({ chapter, heading, text, rulings }, id) => {
        return { id, title: `${chapter.title} ${heading?.text ?? ''}`, text, rulings };
      }),
    );
    this.things.addAll(THINGS.map(({ name }, id) => ({ id, name })));
  }

  /** Every word must match. Failing that a misspelling is allowed for, and then any word will do. */
  find(query: string): Findings {
    const byId = this.byId(query.trim());
    if (byId.length > 0) return { things: [], rules: byId.map((entry) => ({ entry, terms: [] })) };
    for (const options of [{}, FORGIVING, { ...FORGIVING, combineWith: 'OR' } satisfies SearchOptions]) {
      const found = this.byWords(query, options);
      if (found.things.length + found.rules.length > 0) return found;
    }
    return { things: [], rules: [] };
  }

  private byId(query: string): Entry[] {
    const [, letters, number, partial] = ID_QUERY.exec(query.toUpperCase()) ?? [];
    if (!letters) return [];
    const id = `${letters}-${number ?? partial}`;
    const alike = this.book.entries.filter(({ rule }) => rule.id.startsWith(id));
    return alike.sort((a, b) => Number(b.rule.id === id) - Number(a.rule.id === id));
  }

  private byWords(query: string, options: SearchOptions): Findings {
    const { entries, basics } = this.book;
    const boostDocument = (id: number): number => {
      const entry = entries[id];
      if (!entry || isExample(entry)) return WEIGHTS.example;
      return basics.includes(entry.chapter) ? WEIGHTS.basic : 1;
    };
    return {
      things: this.things.search(query, options).flatMap(({ id }) => THINGS[id] ?? []),
      rules: this.rules.search(query, { ...options, boostDocument }).flatMap(({ id, terms }) => {
        const entry = entries[id];
        return entry ? { entry, terms } : [];
      }),
    };
  }
}

/** A stretch of an entry around its first match. The pieces at odd positions are the matches. */
export function excerpt({ text, rulings }: Pick<Entry, 'text' | 'rulings'>, terms: readonly string[]): string[] {
  const escaped = terms.map((term) => term.replace(/[.*+?^${}()|[\]\\]/g, '\\$&'));
  const pattern = terms.length > 0 ? new RegExp(String.raw`\b((?:${escaped.join('|')})s?)\b`, 'i') : /$^/;
  const whole = rulings && !pattern.test(text) && pattern.test(rulings) ? `Our ruling: ${rulings}` : text;
  const first = whole.search(pattern);
  const start = first < EXCERPT.length - EXCERPT.lead ? 0 : whole.indexOf(' ', first - EXCERPT.lead) + 1;
  const end = whole.indexOf(' ', start + EXCERPT.length);
  return `${start > 0 ? '… ' : ''}${end < 0 ? whole.slice(start) : `${whole.slice(start, end)}…`}`.split(pattern);
}
