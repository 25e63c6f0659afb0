/** The pages of docs/rules as data. `tools/rulebook.ts` makes it when the client is built. */

export const RULES_PATH = '/rules';

/** Plain words, or words that are stressed or name a rule. A `chapter` run links to the chapter whose id is `to`. */
export type Run =
  string | { kind: 'strong' | 'em' | 'code' | 'rule'; text: string } | { kind: 'chapter'; text: string; to: string };

export interface Reading {
  words: Run[];
  /** The reading that was set aside, if there was one. */
  other: Run[];
}

export interface Rule extends Reading {
  kind: 'rule';
  id: string;
  /** Such as "Advanced" and "Ruling". */
  marks: string[];
  /** Its table or its numbered steps. */
  blocks: Block[];
  rulings: Reading[];
}

export interface Heading {
  kind: 'heading';
  id: string;
  text: string;
  minor: boolean;
}

export type Block =
  | Rule
  | Heading
  | { kind: 'paragraph'; words: Run[] }
  | { kind: 'list'; ordered: boolean; items: Run[][] }
  | { kind: 'table'; head: Run[][]; rows: Run[][][] };

export interface Chapter {
  /** The name of its file, which for a faction is the faction's id. */
  id: string;
  title: string;
  blocks: Block[];
}

export interface Rulebook {
  preface: Chapter;
  /** In the order in which the preface lists them. */
  chapters: Chapter[];
}
