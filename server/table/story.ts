import { z } from 'zod';
import type { PageRequest, Store } from '../../db/store.ts';
import type { FactionId } from '../../shared/factions.ts';
import { LIMITS } from '../../shared/limits.ts';
import type { LogEntry } from '../../shared/log.ts';
import type { LogLine } from '../../shared/table.ts';
import { fromStore } from '../problems.ts';
import { tailOf } from './tail.ts';

const PUBLIC_TAIL = { lines: LIMITS.logTail, bytes: 32 * 1024 };
export const PRIVATE_TAIL = { lines: 80, bytes: 16 * 1024 };

/** An entry as it is stored: with the number of public entries up to it, which places it for every viewer. */
export interface PlacedEntry extends LogEntry {
  index: number;
}

export function placeEntries(entries: readonly LogEntry[], publicEntries: number): PlacedEntry[] {
  let index = publicEntries;
  return entries.map((entry) => Object.assign({}, entry, { index: entry.audience === null ? ++index : index }));
}

const placingSchema = z.object({ template: z.string(), index: z.int(), audience: z.array(z.string()).nullable() });

/** Whether a stored entry is one for this audience, at this place among the public ones. */
export function isStoredEntry(json: unknown, audience: readonly string[] | null, index: number): boolean {
  const entry = placingSchema.safeParse(json).data;
  return entry?.index === index && entry.audience?.join() === audience?.join();
}

function lineOf({ rule, template, facts, turn, phase, weight }: LogEntry, index: number, aside: number): LogLine {
  return { index, aside, turn, phase, rule, template, facts, ...(weight && { weight }) };
}

/** The game's log as its readers see it: the tail in memory, and older pages from the store. A tail is replaced, never changed. */
export class Story {
  readonly #store: Store;
  readonly #code: string;
  #public: readonly LogLine[] = [];
  readonly #private = new Map<FactionId, { count: number; lines: readonly LogLine[] }>();

  constructor(store: Store, code: string) {
    this.#store = store;
    this.#code = code;
  }

  /** Reads the tail back, for everyone and for these seats. */
  async load(factions: readonly FactionId[]): Promise<void> {
    this.#public = tailOf(await this.#read(null, { limit: PUBLIC_TAIL.lines }), PUBLIC_TAIL);
    for (const faction of factions) {
      const page = await fromStore(
        this.#store.story(this.#code, faction, { limit: PUBLIC_TAIL.lines + PRIVATE_TAIL.lines }),
      );
      const count = (page.at(-1)?.n ?? 0) - this.length;
      this.#setPrivate(
        faction,
        count,
        page.map(storedLine).filter(({ aside }) => aside > 0),
      );
    }
    this.#trim();
  }

  /** Public entries so far. */
  get length(): number {
    return this.#public.at(-1)?.index ?? 0;
  }

  get publicTail(): readonly LogLine[] {
    return this.#public;
  }

  privateTail(faction: FactionId): readonly LogLine[] {
    return this.#private.get(faction)?.lines ?? [];
  }

  /** Takes entries that have been committed. */
  append(entries: readonly PlacedEntry[]): void {
    const told: LogLine[] = [];
    for (const entry of entries) {
      if (entry.audience === null) told.push(lineOf(entry, entry.index, 0));
      for (const faction of new Set(entry.audience)) {
        const { count, lines } = this.#private.get(faction) ?? { count: 0, lines: [] };
        this.#setPrivate(faction, count + 1, [...lines, lineOf(entry, entry.index, count + 1)]);
      }
    }
    if (told.length > 0) this.#public = tailOf([...this.#public, ...told], PUBLIC_TAIL);
    this.#trim();
  }

  /** The viewer's lines for the page of public entries below `before`. */
  async page(viewer: FactionId | null, before: number): Promise<LogLine[]> {
    const end = Math.min(before, this.length + 1);
    const start = end - LIMITS.logPage;
    // The store numbers a viewer's private entries among the public ones, and any of them may fall in this page.
    const slack = this.sizeFor(viewer) - this.length;
    const lines = await this.#read(viewer, { before: end + slack, limit: LIMITS.logPage + slack });
    return lines.filter(({ index }) => index < end && (index >= start || start <= 1));
  }

  /** How many entries a viewer may read. */
  sizeFor(viewer: FactionId | null): number {
    return this.length + ((viewer && this.#private.get(viewer)?.count) || 0);
  }

  /** The viewer's entries after its first `start`, up to its first `end`, on the line in force. */
  async between(viewer: FactionId | null, start: number, end: number): Promise<LogEntry[]> {
    const page = await fromStore(this.#store.storyInForce(this.#code, viewer, start, end));
    return page.map(({ item }) => item);
  }

  async #read(viewer: FactionId | null, request: PageRequest): Promise<LogLine[]> {
    return (await fromStore(this.#store.story(this.#code, viewer, request))).map(storedLine);
  }

  #setPrivate(faction: FactionId, count: number, lines: readonly LogLine[]): void {
    this.#private.set(faction, { count, lines: tailOf(lines, PRIVATE_TAIL) });
  }

  /** Private lines leave the tail with the public ones around them. */
  #trim(): void {
    const first = this.#public[0]?.index ?? 0;
    for (const own of first > 1 ? this.#private.values() : []) {
      if ((own.lines[0]?.index ?? first) < first) own.lines = own.lines.filter(({ index }) => index >= first);
    }
  }
}

function storedLine({ n, item }: { n: number; item: LogEntry }): LogLine {
  if (!('index' in item) || typeof item.index !== 'number') throw new Error(`Entry ${n} of the log has no index.`);
  return lineOf(item, item.index, item.audience === null ? 0 : n - item.index);
}
