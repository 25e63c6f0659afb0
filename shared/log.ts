import type { CardId } from './cards.ts';
import type { FactionId } from './factions.ts';
import type { Troops } from './forces.ts';
import type { LeaderId } from './leaders.ts';
import { nameOf, troopsName } from './names.ts';
import type { Phase } from './phases.ts';

/** What a statement is about. Programs read these; people read them through the statement's template. */
export interface Facts {
  faction?: FactionId;
  other?: FactionId;
  factions?: readonly FactionId[];
  card?: CardId;
  cards?: readonly CardId[];
  leader?: LeaderId | CardId;
  leaders?: readonly (LeaderId | CardId)[];
  place?: string;
  from?: string;
  forces?: Troops;
  amount?: number;
  count?: number;
  sector?: number;
  /** Which of the things that one rule covers was used. */
  use?: string;
  /** Shown as it is. Anything a person typed goes here, never in a template. */
  text?: string;
}

export interface Statement {
  rule: string;
  /** Words with `{fact}` placeholders. */
  template: string;
  facts: Facts;
}

/** A seat letting its chance go by, or an event that changes the game. */
export type LogWeight = 'pass' | 'major';

export interface LogEntry extends Statement {
  turn: number;
  phase: Phase;
  /** The seats that may read it, or null for everyone. */
  audience: readonly FactionId[] | null;
  /** It tells its readers something that was hidden from them. */
  reveals?: true;
  /** Absent from an ordinary entry, and from all that earlier releases wrote. */
  weight?: LogWeight;
}

/** A run of a statement's words; `id` is set when it names one faction, leader, card or place. */
export interface Segment {
  text: string;
  id?: string;
}

function named(id: string): Segment {
  return { text: nameOf(id), id };
}

function listSegments(ids: readonly string[]): Segment[] {
  if (ids.length === 0) return [{ text: 'nothing' }];
  return ids.flatMap((id, index) =>
    index === 0 ? [named(id)] : [{ text: index === ids.length - 1 ? ' and ' : ', ' }, named(id)],
  );
}

function factSegments(name: string, fact: Facts[keyof Facts]): Segment[] {
  if (fact === undefined) return [{ text: `{${name}}` }];
  if (typeof fact === 'number' || name === 'text') return [{ text: String(fact) }];
  if (typeof fact === 'string') return [named(fact)];
  return 'length' in fact ? listSegments(fact) : [{ text: troopsName(fact) }];
}

export function segmentsOf({ template, facts }: Statement): Segment[] {
  const byName: Record<string, Facts[keyof Facts]> = { ...facts };
  return template
    .split(/\{(\w+)\}/)
    .flatMap((part, index) => (index % 2 === 0 ? [{ text: part }] : factSegments(part, byName[part])))
    .filter((segment) => segment.text !== '');
}

export function say(statement: Statement): string {
  return segmentsOf(statement)
    .map((segment) => segment.text)
    .join('');
}

export function mayRead(entry: LogEntry, viewer: FactionId | null): boolean {
  return entry.audience === null || (viewer !== null && entry.audience.includes(viewer));
}
