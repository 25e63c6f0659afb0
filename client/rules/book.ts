/** Looks things up in the rulebook. */
import { isFactionId } from '../../shared/factions.ts';
import type { Block, Chapter, Heading, Rule, Rulebook, Run } from '../../shared/rulebook.ts';

export interface Entry {
  rule: Rule;
  chapter: Chapter;
  heading: Heading | undefined;
  /** The rule and its table as plain text. */
  text: string;
  /** The same for its rulings. Readings that were set aside are left out, lest one be taken for the rule. */
  rulings: string;
  cites: string[];
}

export function plain(runs: readonly Run[]): string {
  return runs.map((run) => (typeof run === 'string' ? run : run.text)).join('');
}

export function isExample({ rule }: Pick<Entry, 'rule'>): boolean {
  return rule.id.includes('-EX');
}

function passagesOf(block: Block): Run[][] {
  if (block.kind === 'table') return [block.head, ...block.rows].map((row) => row.flatMap((cell) => [...cell, ' · ']));
  if (block.kind === 'list') return block.items;
  return block.kind === 'paragraph' ? [block.words] : [];
}

function entriesOf(chapter: Chapter): Entry[] {
  let heading: Heading | undefined;
  return chapter.blocks.flatMap((rule) => {
    if (rule.kind === 'heading') heading = rule;
    if (rule.kind !== 'rule') return [];
    const own = [rule.words, ...rule.blocks.flatMap(passagesOf)];
    const rulings = rule.rulings.map(({ words }) => words);
    const cites = [...own, ...rulings]
      .flat()
      .flatMap((run) => (typeof run !== 'string' && run.kind === 'rule' ? run.text : []));
    return { rule, chapter, heading, text: own.map(plain).join(' '), rulings: rulings.map(plain).join(' '), cites };
  });
}

export class Book {
  readonly preface: Chapter;
  readonly chapters: readonly Chapter[];
  /** The chapters that hold in every game. They come before the factions. */
  readonly basics: readonly Chapter[];
  readonly entries: readonly Entry[];
  private readonly byId: Map<string, Entry>;

  constructor({ preface, chapters }: Rulebook) {
    this.preface = preface;
    this.chapters = chapters;
    this.basics = chapters.slice(
      0,
      chapters.findIndex(({ id }) => isFactionId(id)),
    );
    this.entries = chapters.flatMap(entriesOf);
    this.byId = new Map(this.entries.map((entry) => [entry.rule.id, entry]));
  }

  entry(id: string): Entry | undefined {
    return this.byId.get(id.toUpperCase());
  }

  /** The chapter that has this id, or that holds the rule or heading that has it. */
  chapterAt(address: string): Chapter | undefined {
    const [id] = address.split('/');
    return this.entry(address)?.chapter ?? [this.preface, ...this.chapters].find((chapter) => chapter.id === id);
  }

  citing(id: string): Entry[] {
    return this.entries.filter(({ rule, cites }) => rule.id !== id && cites.includes(id));
  }

  neighbours(entry: Entry): [before: Entry | undefined, after: Entry | undefined] {
    const peers = this.entries.filter(({ chapter }) => chapter === entry.chapter);
    const at = peers.indexOf(entry);
    return [peers[at - 1], peers[at + 1]];
  }
}
