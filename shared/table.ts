import type { FactionId } from './factions.ts';
import type { LogEntry } from './log.ts';
import type { ModuleId } from './modules.ts';
import type { MotionView } from './motions.ts';
import type { BotLevel, RuleSet } from './options.ts';
import type { Phase } from './phases.ts';
import type { PublicView } from './view.ts';

export type TableStatus = 'lobby' | 'playing' | 'finished';

export const VISIBILITIES = ['public', 'unlisted'] as const;
export type Visibility = (typeof VISIBILITIES)[number];

/** At a live table a reaction window is a countdown. At a slow one it waits for every answer. */
export const PACES = ['live', 'slow'] as const;
export type Pace = (typeof PACES)[number];

/** Where the faction of a seat that has not chosen one is drawn from. */
export const FACTION_POOLS = ['classic', 'all'] as const;
export type FactionPool = (typeof FACTION_POOLS)[number];

/** A seat's number at its table. It is never given to another seat. */
export type SeatId = number;

export const STAND_IN_CAUSES = ['asked', 'clock', 'vote'] as const;

/** A bot that plays a person's seat until the person takes it back. */
export interface StandIn {
  level: BotLevel;
  cause: (typeof STAND_IN_CAUSES)[number];
}

export interface TableSeat {
  id: SeatId;
  name: string;
  /** Null for a person. */
  bot: BotLevel | null;
  /** In the lobby, null leaves the faction to be drawn at the start. */
  faction: FactionId | null;
  /** An index into `CIRCLE_SECTORS`. In the lobby, null leaves it to be drawn at the start. */
  circle: number | null;
  /** Bots are always ready. */
  ready: boolean;
  /** Present while an operator keeps the seat from chatting. */
  muted?: true;
  standIn?: StandIn;
}

/** Everything about a table but its game. All of it is public to whoever has the code. */
export interface TableView {
  code: string;
  title: string;
  visibility: Visibility;
  rules: RuleSet;
  modules: ModuleId[];
  factionPool: FactionPool;
  pace: Pace;
  countdownMs: number;
  botDelayMs: number;
  /** The time allowed for a decision. Absent at a table without a clock. */
  clockMs?: number | undefined;
  status: TableStatus;
  /** Null while no person is seated. */
  host: SeatId | null;
  seats: TableSeat[];
  /** The SHA-256 of the seed of the game's shuffles, from its start. */
  seedHash?: string;
  /** That seed, once the game has finished. */
  seed?: string;
  /** Present at a table that goes on from a finished game, whose secrets anyone may know: where it took that up. */
  practice?: { turn: number; phase: Phase };
  /** The table that follows this finished one, and the seat that asked for it. */
  rematch?: { code: string; by: SeatId };
  /** Present while an operator has stopped play. Chat and notes still work. */
  paused?: true;
  /** Present once an operator has ended the table. It can only be read, and `status` stays as it was. */
  closed?: true;
  /** Present while the players have paused the game: who did. */
  recess?: { by: SeatId };
  /** Present while the open decision is timed. */
  clock?: ClockView;
  /** The open votes, if there are any. Nobody can move during one on a takeback. */
  motions?: MotionView[];
}

/** `endsAt` is by the server's clock, which the `time` query gives. A clock stands still while the table does. */
export type ClockView = { endsAt: number } | { leftMs: number };

/** It holds no time of day, so no client's clock matters. A `time-left` request tells how far it has run. */
export interface CountdownView {
  /** The `serial` of the window. */
  pause: number;
  /** 0 while it is held. */
  lengthMs: number;
  /** Whether some seat holds it open. */
  held: boolean;
}

export interface Presence {
  /** The seats of people who are connected. */
  online: SeatId[];
  spectators: number;
}

/** A row of the public list. */
export interface TableSummary {
  code: string;
  title: string;
  rules: RuleSet;
  modules: ModuleId[];
  status: TableStatus;
  /** Milliseconds since 1970. */
  createdAt: number;
  /** Null in the lobby. */
  turn: number | null;
  seats: Pick<TableSeat, 'name' | 'bot' | 'faction'>[];
  /** Seats that can still be taken. */
  openSeats: number;
  paused?: true | undefined;
}

/** A log entry as one viewer reads it. Lines are ordered by `index`, then `aside`; the pair names a line. */
export interface LogLine extends Omit<LogEntry, 'audience'> {
  /** How many public entries there are up to and including this line. */
  index: number;
  /** 0 for a public entry. The viewer's own private entries count from 1. */
  aside: number;
}

export type LogPlace = Pick<LogLine, 'index' | 'aside'>;

export function compareLines(a: LogPlace, b: LogPlace): number {
  return a.index - b.index || a.aside - b.aside;
}

export interface ChatLine {
  /** Counts from 1. */
  index: number;
  seat: SeatId;
  /** The writer's name and faction when it was written. */
  name: string;
  faction: FactionId | null;
  text: string;
  /** Milliseconds since 1970. */
  at: number;
}

/** A seat, or whoever is the writer's ally when the server takes the message. */
export type Addressee = SeatId | 'ally';

/** A message between two seats. Its `index` counts the viewer's own private lines, sent and received. */
export interface PrivateChatLine extends ChatLine {
  to: SeatId;
  /** Whether the two were allies when it was written. */
  allied: boolean;
}

export function allyOfSeat(seats: readonly TableSeat[], game: PublicView | null, seat: SeatId | null): SeatId | null {
  const own = seats.find(({ id }) => id === seat)?.faction;
  const ally = game?.factions.find(({ id }) => id === own)?.ally;
  return (ally && seats.find(({ faction }) => faction === ally)?.id) ?? null;
}

/** What a seat has written for itself. */
export interface SeatNotes {
  /** How often they have been saved. */
  revision: number;
  text: string;
}

export const NO_NOTES: SeatNotes = { revision: 0, text: '' };
