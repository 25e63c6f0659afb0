/** What the operator's console is told. All of it is known to a table's spectators, or was done by an operator. */
import type { FactionId } from './factions.ts';
import type { ModuleId } from './modules.ts';
import type { RuleSet } from './options.ts';
import type { Phase } from './phases.ts';
import type { SeatId, TableSeat, Visibility } from './table.ts';

export const CONSOLE_PATH = '/admin';
export const CONSOLE_API = '/api/admin';
export const CONSOLE_PAGE_SIZE = 25;
export const SEARCH_LENGTH = 200;

/** Whatever fits a bearer header unchanged. */
export const ADMIN_TOKEN = /^[\x21-\x7e]+$/;

export const ROOM_STATES = ['lobby', 'playing', 'paused', 'finished', 'closed'] as const;
export type RoomState = (typeof ROOM_STATES)[number];

export type Occupant = Pick<TableSeat, 'name' | 'bot' | 'faction'>;

export interface ConsoleRow {
  code: string;
  /** Null if the room's summary cannot be read. */
  title: string | null;
  state: RoomState | 'damaged';
  turn: number | null;
  seats: Occupant[];
  createdAt: number;
  /** Null unless the game is in play. */
  wait: Wait | null;
  /** An automatic move is long overdue. */
  stuck: boolean;
}

export interface Paged<Item> {
  items: Item[];
  total: number;
}

/** The open decision. */
export interface Wait {
  title: string;
  /** If so, `factions` are all who were asked, whether or not they have answered. */
  secret: boolean;
  factions: FactionId[];
  /** When it was asked. No answer moves this. */
  since: number;
}

export interface ConsoleSeat extends Occupant {
  id: SeatId;
  host: boolean;
  muted: boolean;
}

export interface ConsoleRoom extends ConsoleRow {
  title: string;
  visibility: Visibility;
  rules: RuleSet;
  modules: ModuleId[];
  phase: Phase | null;
  seats: ConsoleSeat[];
}

export interface AuditLine {
  id: number;
  at: number;
  source: string;
  action: string;
  code: string | null;
  outcome: 'done' | 'refused' | 'failed';
  /** Empty where it may name a version. */
  detail: string;
}

/** `older` is the `before` of the next page. */
export interface AuditPage {
  items: AuditLine[];
  older: number | null;
}

export interface BannerState {
  text: string | null;
}

export interface SeatLink {
  path: string;
}
