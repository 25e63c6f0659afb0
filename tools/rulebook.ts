/** Turns docs/rules into a `Rulebook`. Markdown that the client could not draw stops the build. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Lexer, type MarkedToken, type Token, type Tokens } from 'marked';
import type { Plugin } from 'vite';
import type { Block, Chapter, Reading, Rule, Rulebook, Run } from '../shared/rulebook.ts';

const FOLDER = fileURLToPath(new URL('../docs/rules', import.meta.url));
const PREFACE = 'README.md';
const MODULE = 'virtual:rulebook';
const ID = /\b([A-Z]{3}-(?:EX)?\d+)\b/;
const OPENING = new RegExp(String.raw`^\*\*${ID.source}\*\* ((?:\((?:Basic|Advanced|Ruling)\) )*)`);

/** The lexer's type allows for extensions, and none is in use. */
function isBuiltIn(token: Token): token is MarkedToken {
  return token.type !== 'space';
}

function unsupported({ type, raw }: Token): never {
  throw new Error(`The rules page cannot show this ${type}: ${raw}`);
}

function chapterId(file: string): string {
  return file.replace(/\.md$/, '');
}

function runsOf(markdown: string): Run[] {
  return Lexer.lexInline(markdown.replace(/\s+/g, ' ').trim())
    .filter(isBuiltIn)
    .flatMap((token): Run[] => {
      if (token.type === 'strong' || token.type === 'em') return [{ kind: token.type, text: token.text }];
      if (token.type === 'codespan') return [{ kind: 'code', text: token.text }];
      if (token.type === 'link' && /^[\w-]+\.md$/.test(token.href))
        return [{ kind: 'chapter', text: token.text, to: chapterId(token.href) }];
      if (token.type !== 'text' && token.type !== 'escape') return unsupported(token);
      return token.text.split(ID).flatMap((text, index): Run[] => {
        if (index % 2 === 1) return [{ kind: 'rule', text }];
        return text ? [text] : [];
      });
    });
}

function readingOf(markdown: string): Reading {
  const [words = '', ...others] = markdown.split('Other reading: ');
  return { words: runsOf(words), other: runsOf(others.join('Or: ')) };
}

function ruleOf(item: Tokens.ListItem): Rule {
  const [first, ...rest] = item.tokens;
  const [opening, id, marks = ''] = OPENING.exec(first?.raw ?? '') ?? [];
  if (!first || !opening || !id) return unsupported(item);
  const [own = '', ...rulings] = first.raw.slice(opening.length).split(/\n\s*Our ruling: /);
  return {
    kind: 'rule',
    id,
    marks: marks.match(/\w+/g) ?? [],
    ...readingOf(own),
    blocks: blocksOf(rest, id),
    rulings: rulings.map(readingOf),
  };
}

function blocksFrom(token: MarkedToken, chapter: string): Block[] {
  switch (token.type) {
    case 'heading': {
      const id = `${chapter}/${token.text.toLowerCase().replace(/\W+/g, '-')}`;
      return [{ kind: 'heading', id, text: token.text, minor: token.depth > 2 }];
    }
    case 'paragraph':
      return [{ kind: 'paragraph', words: runsOf(token.text) }];
    case 'table': {
      const cells = (row: Tokens.TableCell[]): Run[][] => row.map(({ text }) => runsOf(text));
      return [{ kind: 'table', head: cells(token.header), rows: token.rows.map(cells) }];
    }
    case 'list':
      if (token.items.some(({ text }) => OPENING.test(text))) return token.items.map(ruleOf);
      return [{ kind: 'list', ordered: token.ordered, items: token.items.map(({ text }) => runsOf(text)) }];
    default:
      return unsupported(token);
  }
}

/** A table belongs to the rule just before it. */
function blocksOf(tokens: Token[], chapter: string): Block[] {
  const blocks: Block[] = [];
  for (const block of tokens.filter(isBuiltIn).flatMap((token) => blocksFrom(token, chapter))) {
    const last = blocks.at(-1);
    (block.kind === 'table' && last?.kind === 'rule' ? last.blocks : blocks).push(block);
  }
  return blocks;
}

export function chapterOf(id: string, markdown: string): Chapter {
  const [title, ...blocks] = blocksOf(Lexer.lex(markdown), id);
  if (title?.kind !== 'heading') throw new Error(`The rules page "${id}" does not start with a title.`);
  return { id, title: title.text, blocks };
}

export function readRulebook(): Rulebook {
  const read = (file: string): string => readFileSync(join(FOLDER, file), 'utf8');
  const preface = read(PREFACE);
  const files = readdirSync(FOLDER).filter((file) => file.endsWith('.md') && file !== PREFACE);
  const place = (file: string): number => preface.indexOf(`(${file})`);
  const unlisted = files.find((file) => place(file) < 0);
  if (unlisted) throw new Error(`docs/rules/${PREFACE} does not list ${unlisted}.`);
  return {
    preface: chapterOf('about', preface),
    chapters: files.sort((a, b) => place(a) - place(b)).map((file) => chapterOf(chapterId(file), read(file))),
  };
}

/** Gives the client `virtual:rulebook`. */
export function rulebookPlugin(): Plugin {
  return {
    name: 'rulebook',
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
    load(id) {
      if (id !== `\0${MODULE}`) return null;
      for (const file of readdirSync(FOLDER)) this.addWatchFile(join(FOLDER, file));
      return `export default JSON.parse(${JSON.stringify(JSON.stringify(readRulebook()))});`;
    },
  };
}
