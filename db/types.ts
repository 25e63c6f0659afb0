import type { FactionId } from '../shared/factions.ts';
import type { LogEntry } from '../shared/log.ts';
import type { AlertStore } from './alert-types.ts';
import type { FolderLock } from './lock.ts';
import type { Office } from './office-types.ts';
import type { Vault } from './vault-types.ts';

export const ROOM_STATUSES = ['lobby', 'playing', 'finished', 'closed'] as const;
export type RoomStatus = (typeof ROOM_STATUSES)[number];

/** What lists need to know of a room without opening its snapshot. */
export interface Listing {
  status: RoomStatus;
  isPublic: boolean;
  botsOnly: boolean;
  /** Small JSON with no secrets. */
  summary: unknown;
}

export interface ListedRoom extends Listing {
  code: string;
  /** Milliseconds since the epoch, like every time here. */
  createdAt: number;
  updatedAt: number;
}

/** A room as last committed. Keep it: the next commit is made against it. */
export interface StoredRoom {
  readonly code: string;
  /** 1 at creation, and one more for each commit. */
  readonly version: number;
  /** The document's format, as the caller gave it. */
  readonly format: number;
  /** The document as JSON text, so that changing a parsed copy cannot spoil it. */
  readonly json: string;
  /** The hash of the last log entry. */
  readonly head: string;
  /** How many entries of the story everyone may read. */
  readonly publicEntries: number;
  readonly wakeAt: number | null;
}

/** A client-made action id, which is unique only for its sender in one room. */
export interface ActionKey {
  sender: string;
  actionId: string;
}

export interface Receipt extends ActionKey {
  /** JSON: what the sender was told, and what a retry is told. */
  answer: unknown;
}

/** Everything that one commit writes. */
export interface Change {
  /** The whole room, as a value for `JSON.stringify`. The store does not look inside. */
  document: unknown;
  format: number;
  engineVersion: string;
  /** JSON: what was done, in order. */
  actions: readonly unknown[];
  listing: Listing;
  /** When the room next needs attention with nobody connected. */
  wakeAt: number | null;
  /** Keep a full copy in the log, as at each new turn. Creation always does. */
  fullCopy?: boolean;
  story?: readonly LogEntry[];
  receipts?: readonly Receipt[];
}

export type CreateResult = { ok: true; room: StoredRoom } | { ok: false; reason: 'code-taken' };

/** `conflict`: the room has moved on, so reload it. `duplicate`: one of the action ids has a receipt already. */
export type CommitResult = { ok: true; room: StoredRoom } | { ok: false; reason: 'conflict' | 'duplicate' };

export type LoadResult =
  { ok: true; room: StoredRoom } | { ok: false; reason: 'missing' } | { ok: false; reason: 'damaged'; cause: string };

/** One link of a room's hash chain. Plain JSON, and full of secrets while the game runs. */
export interface ChainEntry {
  version: number;
  at: number;
  format: number;
  engineVersion: string;
  /** JSON text of the list of actions. */
  actions: string;
  /** A Fossil delta from the previous document's text, in base64. Null at creation. */
  patch: string | null;
  /** The document's whole text, when a full copy was kept. */
  copy: string | null;
  /** SHA-256 of the document's text after this entry. */
  digest: string;
  /** SHA-256 of the room's code, the previous entry's hash and the fields above. */
  hash: string;
}

/** A failure names the first version that is wrong. */
export type Verdict = { ok: true; entries: number } | { ok: false; version: number; cause: string };

export interface PageRequest {
  /** Only items numbered below this. Without it, the newest page. */
  before?: number;
  limit: number;
}

/**
 * Items are numbered 1, 2, 3… among those this viewer may read, so a number tells nothing of what others see.
 * They come oldest first. The newest page ends on the viewer's total, and older items exist while the first `n` is
 * above 1: pass it as `before`.
 */
export type Page<Item> = { n: number; item: Item }[];

export interface ChatPost {
  /** JSON: the author, words and time. */
  message: unknown;
  /** The readers, by any name the caller chooses. Null or absent for everyone. */
  audience?: readonly string[] | null;
  /** With a key, a retry adds nothing. */
  key?: ActionKey;
}

export interface StoredNotes {
  /** 1 for the first text, and one more for each that replaces it. */
  revision: number;
  text: string;
}

/** Expected outcomes are values. Any method rejects when the database fails. */
export interface Store extends Office, Vault, AlertStore {
  readonly kind: 'postgres' | 'embedded';
  /** The embedded database's hold on its folder. */
  readonly lock?: FolderLock | undefined;

  create(code: string, change: Change): Promise<CreateResult>;
  /** Checks the snapshot's digest and the chain's head, and writes nothing. */
  load(code: string): Promise<LoadResult>;
  /** All or nothing. After a rejection the commit may still have landed: load the room to learn. */
  commit(base: StoredRoom, change: Change): Promise<CommitResult>;
  /** The first answer to an action that was committed, or null. */
  findReceipt(code: string, key: ActionKey): Promise<{ version: number; answer: unknown } | null>;

  /** Public rooms in these statuses (lobbies and running games by default), newest first. */
  listPublic(limit: number, statuses?: readonly RoomStatus[]): Promise<ListedRoom[]>;
  countRunningBotGames(): Promise<number>;
  /** Codes of the rooms whose wake time is `now` or earlier, longest overdue first. */
  dueRooms(now: number, limit: number): Promise<string[]>;
  /** Moves the wake time without a commit. With `version`, only if the room is still at it. False if nothing changed. */
  setWake(code: string, wakeAt: number | null, version?: number): Promise<boolean>;
  /** Counts these lobbies as used now, if they were last used before `before`. Their versions stay. */
  touchLobbies(codes: readonly string[], before: number): Promise<void>;
  /** Backs up and deletes lobbies last used before `before`, audits that, tells every process, and gives their codes. */
  expireLobbies(before: number, limit: number): Promise<string[]>;

  /** The whole chain, oldest first. */
  entries(code: string): Promise<ChainEntry[]>;
  /** The same, with only what was done. */
  actions(code: string): Promise<Pick<ChainEntry, 'version' | 'actions'>[]>;
  /** The entries from one version to another, both included. */
  run(code: string, first: number, last: number): Promise<ChainEntry[]>;
  /** The entries that have a full copy, oldest first. */
  copies(code: string): Promise<ChainEntry[]>;
  /** The document's JSON text at a version, or null if there is no such version. Rejects if the log is damaged. */
  rebuild(code: string, version: number): Promise<string | null>;
  /** Checks every hash, patch and copy, and that the chain ends in the snapshot. */
  verify(code: string): Promise<Verdict>;

  story(code: string, viewer: FactionId | null, page: PageRequest): Promise<Page<LogEntry>>;
  /** The viewer's entries after its first `start`, up to its first `end`, less those that a rewind has abandoned. */
  storyInForce(code: string, viewer: FactionId | null, start: number, end: number): Promise<Page<LogEntry>>;
  /** Every entry that was in force at a version, whoever may read it. It is for the server's bots alone. */
  wholeStory(code: string, version: number): Promise<LogEntry[]>;
  /** The entries that these versions wrote, whoever may read them. */
  storyOf(code: string, versions: readonly number[]): Promise<LogEntry[]>;
  /** Leaves the room's version alone. False if this key was posted before. */
  appendChat(code: string, post: ChatPost): Promise<boolean>;
  chat(code: string, viewer: string | null, page: PageRequest): Promise<Page<unknown>>;
  /** Only the messages whose audience names the viewer, numbered among themselves. */
  privateChat(code: string, viewer: string, page: PageRequest): Promise<Page<unknown>>;
  hasChat(code: string, key: ActionKey): Promise<boolean>;

  notes(code: string, seat: number): Promise<StoredNotes | null>;
  /** Leaves the room's version alone. False, and nothing is written, unless this is the seat's next revision. */
  saveNotes(code: string, seat: number, notes: StoredNotes): Promise<boolean>;

  /** Resolves when the database answers. */
  ping(): Promise<void>;
  close(): Promise<void>;
}

export interface StoreOptions {
  /** A PostgreSQL URL. Without one, the embedded database in `dataDir` is used. */
  databaseUrl?: string | undefined;
  dataDir: string;
  /** Told of failures that belong to no call, such as a lost idle connection. By default they go to standard error. */
  onError?: (error: Error) => void;
}
