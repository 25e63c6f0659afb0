import type { Orders, WindowTopic } from './orders.ts';
import {
  type ChatLine,
  type CountdownView,
  compareLines,
  type LogLine,
  NO_NOTES,
  type Presence,
  type PrivateChatLine,
  type SeatId,
  type SeatNotes,
  type TableSummary,
  type TableView,
} from './table.ts';
import type { PublicView, SeatView, View } from './view.ts';

/** The one message type that the server sends. Its payload is a `Reply`. */
export const REPLY = 'reply';

/** Why the server closed a socket. After any close that it did not ask for, a client joins again by the join route. */
export const CLOSE_CODES = {
  /** The server is shutting down. */
  restarting: 4100,
  /** The connection kept sending after it was told to slow down. */
  flooding: 4101,
  /** The table can no longer be served. Joining again gives the cause. */
  unavailable: 4102,
  /** The connection's token has lost its seat to a new link or a handover. It can join again, to watch. */
  replaced: 4103,
} as const;

/** JSON texts by path. Both a `Map` and a Colyseus `MapSchema` fit. */
export interface Pieces {
  forEach(visit: (json: string, path: string) => void): void;
}

/** `room.state` in a table room or the lobby room. Its maps are missing until the first state arrives. */
export interface SyncedState {
  pub?: Pieces;
  /** Holds the connection's own seat and no other. */
  seats?: { forEach(visit: (seat: { kv?: Pieces }) => void): void };
}

/** What `pub` holds in a table room. */
export interface PublicTree {
  table: TableView;
  presence: Presence;
  game: PublicView | null;
  /** A fault keeps stopping the moves of bots, orders or a countdown. */
  stuck: boolean;
  countdown: CountdownView | null;
  log: LogLine[];
  chat: ChatLine[];
}

/** What the server does for a seat. */
export interface Standing {
  orders: Orders;
  /** What orders about windows can name in this game. */
  topics: WindowTopic[];
  /** Whether this seat holds the countdown. */
  holding: boolean;
  /** The title of its last move, while that can be taken back without a vote. */
  retractable?: string | undefined;
  /** When the handover link that it has made expires. */
  handoverEndsAt?: number | undefined;
}

/** What a seat's `kv` holds. */
export interface SeatTree {
  you: SeatId;
  seat: SeatView | null;
  standing: Standing | null;
  log: LogLine[];
  privateChat: PrivateChatLine[];
  notes: SeatNotes;
}

/** What `pub` holds in the lobby room. */
export interface LobbyTree {
  tables: TableSummary[];
}

/** All that one connection knows of a table. */
export interface TableSnapshot {
  table: TableView;
  presence: Presence;
  /** Null for a spectator. */
  you: SeatId | null;
  /** Null in the lobby. */
  view: View | null;
  stuck: boolean;
  countdown: CountdownView | null;
  /** Null for a spectator, and in the lobby. */
  standing: Standing | null;
  /** The latest lines, oldest first, with the seat's private ones among them. A `log` request gives older ones. */
  log: LogLine[];
  /** Public entries so far. */
  logLength: number;
  /** The latest lines, oldest first. A `chat-history` request gives older ones. */
  chat: ChatLine[];
  /** The latest that the seat sent or received, oldest first. A `private-chat-history` request gives older ones. */
  privateChat: PrivateChatLine[];
  notes: SeatNotes;
}

const byName = new Intl.Collator('en', { numeric: true }).compare;

function byIndex(a: ChatLine, b: ChatLine): number {
  return a.index - b.index;
}

/**
 * Rebuilds a value from its pieces. The piece at `a/b` is the property `b` of the piece at `a` or, if that is an
 * array, one of its items; items are ordered by name, with numbers compared as numbers.
 */
export function assemble<Tree>(pieces: Pieces | undefined): Partial<Tree> {
  const children = new Map<string, { name: string; path: string; json: string }[]>();
  pieces?.forEach((json, path) => {
    const cut = path.lastIndexOf('/');
    const parent = path.slice(0, Math.max(cut, 0));
    const siblings = children.get(parent) ?? [];
    siblings.push({ name: path.slice(cut + 1), path, json });
    children.set(parent, siblings);
  });
  function build<Value>(path: string, json: string): Value {
    const value = JSON.parse(json);
    const parts = children.get(path) ?? [];
    if (Array.isArray(value)) {
      for (const part of parts.sort((a, b) => byName(a.name, b.name))) value.push(build(part.path, part.json));
    } else {
      for (const part of parts) value[part.name] = build(part.path, part.json);
    }
    return value;
  }
  return build('', '{}');
}

/** Reads a table room's state. Null until the first state has arrived. */
export function readTable(state: SyncedState | undefined): TableSnapshot | null {
  const {
    table,
    presence,
    game,
    stuck = false,
    countdown = null,
    log = [],
    chat = [],
  } = assemble<PublicTree>(state?.pub);
  if (!table || !presence) return null;
  let own: Partial<SeatTree> = {};
  state?.seats?.forEach((seat) => {
    own = assemble<SeatTree>(seat.kv);
  });
  const lines = [...log, ...(own.log ?? [])].sort(compareLines);
  return {
    table,
    presence,
    you: own.you ?? null,
    view: game ? { ...game, seat: own.seat ?? null } : null,
    stuck,
    countdown,
    standing: own.standing ?? null,
    log: lines,
    logLength: lines.at(-1)?.index ?? 0,
    chat: chat.sort(byIndex),
    privateChat: own.privateChat?.sort(byIndex) ?? [],
    notes: own.notes ?? NO_NOTES,
  };
}

/** The operator's maintenance banner, from the state of a table room or the lobby room. */
export function readBanner(state: SyncedState | undefined): string | null {
  let banner: string | null = null;
  state?.pub?.forEach((json, path) => {
    if (path === 'banner') banner = JSON.parse(json);
  });
  return banner;
}

/** Reads the lobby room's state: the public tables, newest first. Null until the first state has arrived. */
export function readLobby(state: SyncedState | undefined): TableSummary[] | null {
  return assemble<LobbyTree>(state?.pub).tables?.sort((a, b) => b.createdAt - a.createdAt) ?? null;
}
