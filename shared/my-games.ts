import type { FactionId } from './factions.ts';
import type { Phase } from './phases.ts';
import type { TableStatus } from './table.ts';

/** A table as the holder of one of its seats finds it in the lobby. */
export interface MyGame {
  title: string;
  status: TableStatus;
  faction: FactionId | null;
  /** Null before the start. */
  position: { turn: number; phase: Phase } | null;
  /** What the table wants of this seat, if anything. */
  summons: string | null;
  /** The names in the public view's `waiting`. */
  waitingFor: string[];
  /** How long the clock has yet to run for this seat's decision. */
  clockLeftMs: number | null;
  standIn: boolean;
  paused: boolean;
  closed: boolean;
}

/** `POST /api/my-games`, in the order asked. `gone` is a table that no longer exists, and `unseated` a dead token. */
export interface MyGamesResponse {
  games: { code: string; game: MyGame | 'gone' | 'unseated' | 'damaged' }[];
}
