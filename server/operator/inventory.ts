/** What operators may know of rooms. It comes from what every spectator sees, and from the chain's numbering. */
import { z } from 'zod';
import { lineInForce, targetOf } from '../../db/line.ts';
import type { Store } from '../../db/store.ts';
import type { RoomRow } from '../../db/vault-types.ts';
import { formatCode } from '../../shared/codes.ts';
import { SEARCH_LENGTH } from '../../shared/console.ts';
import type { TableView } from '../../shared/table.ts';
import { parsed } from '../decoding.ts';
import { fromStore, parseRequest } from '../problems.ts';
import { readable } from '../table/document.ts';
import { type FullSummary, fullSummarySchema, waitOf } from '../table/listing.ts';
import { describePosition } from '../table/rewind.ts';
import { tableView } from '../table/views.ts';
import { evidentDamage } from './examine.ts';
import type { Desk } from './operator.ts';
import { Past } from './past.ts';
import { roomSchema } from './requests.ts';
import { ROOM_FILTERS } from './room-filters.ts';
import { requireArchive } from './verify.ts';

/** `since` is null for a decision that was asked under a release that kept no such time. */
export type Wait = NonNullable<FullSummary['wait']>;

export interface RoomLine {
  code: string;
  /** As stored, except that a paused room is `paused`. */
  status: string;
  isPublic: boolean;
  createdAt: number;
  /** Null if it cannot be read, which is damage. */
  summary: FullSummary | null;
  waiting: Wait | null;
}

export interface ListedLine extends RoomLine {
  /** An automatic move is long overdue. */
  stuck: boolean;
}

export interface RoomList {
  /** How many rooms match, on all pages. */
  total: number;
  offset: number;
  rooms: ListedLine[];
}

export interface RoomDetails extends RoomLine {
  version: number;
  updatedAt: number;
  /** Null, like `position`, if the snapshot cannot be opened. */
  table: TableView | null;
  position: string | null;
  damaged: boolean;
  /** Every version from 1 up to this can be returned to. */
  lastSound: number;
  /** The start of each turn on the line in force. */
  turns: { turn: number; version: number; at: number }[];
  rewinds: { version: number; to: number; at: number; inForce: boolean }[];
}

/** Longer than a table takes to reopen after its process has died. */
const OVERDUE_MS = 30_000;

const listRoomsSchema = z.object({
  search: z.string().max(SEARCH_LENGTH).default(''),
  status: z.enum(ROOM_FILTERS).optional(),
  /** Only running games that are stuck, and then those that have waited this long for one decision, the longest first. */
  stalledMs: z.int().min(0).optional(),
  offset: z.int().min(0).default(0),
  limit: z.int().min(1).max(100_000).default(50),
});
export type RoomListRequest = z.input<typeof listRoomsSchema>;

function lineOf({ code, status, isPublic, createdAt, summary: json }: RoomRow): RoomLine {
  const summary = fullSummarySchema.safeParse(parsed(json)).data ?? null;
  const wait = status === 'playing' ? summary?.wait : null;
  const waiting = wait ? { ...wait, since: wait.since ?? createdAt } : null;
  return { code, status: summary?.paused ? 'paused' : status, isPublic, createdAt, summary, waiting };
}

/** The summary that an earlier release wrote does not say who is waited for. */
async function completed<Line extends RoomLine>(store: Store, line: Line): Promise<Line> {
  if (line.status !== 'playing' || line.summary?.wait !== undefined) return line;
  const loaded = await fromStore(store.load(line.code));
  const table = loaded.ok && readable(loaded.room);
  return table ? { ...line, waiting: waitOf(table) } : line;
}

function folded(text: string): string {
  return text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
}

function mentions({ code, summary }: RoomLine, search: string): boolean {
  const texts = [code, formatCode(code), summary?.title ?? '', ...(summary?.seats ?? []).map(({ name }) => name)];
  return texts.some((text) => folded(text).includes(search));
}

function stalled(lines: ListedLine[], ms: number): ListedLine[] {
  const since = ({ waiting, createdAt }: RoomLine): number => waiting?.since ?? createdAt;
  return lines
    .filter((line) => line.status === 'playing' && (line.stuck || since(line) <= Date.now() - ms))
    .sort((a, b) => Number(b.stuck) - Number(a.stuck) || since(a) - since(b));
}

/** Newest first. The time of a room's last change is left out: it would tell that somebody had answered in secret. */
export async function listRooms({ store }: Desk, request: unknown): Promise<RoomList> {
  const { search, status, stalledMs, offset, limit } = parseRequest(listRoomsSchema, request);
  const words = folded(search.trim());
  const rows = await fromStore(store.roomRows());
  // A move that fails leaves the wake time as it was, so this holds whichever process runs the table.
  const overdue = new Set(await fromStore(store.dueRooms(Date.now() - OVERDUE_MS, rows.length)));
  // Summaries are searched here and not in SQL, where one that is not JSON would fail the whole query.
  const matching = rows
    .map((row) => ({ ...lineOf(row), stuck: overdue.has(row.code) }))
    .filter((line) => (!status || line.status === status) && (!words || mentions(line, words)));
  const lines = stalledMs === undefined ? matching : stalled(matching, stalledMs);
  const rooms: ListedLine[] = [];
  for (const line of lines.slice(offset, offset + limit)) rooms.push(await completed(store, line));
  return { total: lines.length, offset, rooms };
}

export async function showRoom({ store }: Desk, request: unknown): Promise<RoomDetails> {
  const record = await requireArchive(store, parseRequest(roomSchema, request).code);
  const { room } = record;
  const table = readable({ format: room.format, json: room.snapshot });
  const past = new Past(record);
  const inForce = new Set(lineInForce(past.entries));
  const turns = new Map<number, RoomDetails['turns'][number]>();
  const rewinds: RoomDetails['rewinds'] = [];
  for (const entry of past.entries) {
    const { version, at } = entry;
    const to = targetOf(entry);
    if (to !== null) rewinds.push({ version, to, at, inForce: inForce.has(entry) });
    if (to !== null || entry.copy === null || !inForce.has(entry)) continue;
    const turn = past.at(version)?.document.game?.state.turn;
    if (turn && !turns.has(turn)) turns.set(turn, { turn, version, at });
  }
  return {
    ...(await completed(store, lineOf(room))),
    version: room.version,
    updatedAt: room.updatedAt,
    table: table && tableView(table),
    position: table && describePosition(table),
    damaged: past.fault !== null || evidentDamage(record) !== null,
    lastSound: past.entries.length,
    turns: [...turns.values()],
    rewinds,
  };
}
