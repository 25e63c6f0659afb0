import type { FactionId } from './factions.ts';
import type { SeatView } from './view.ts';

export interface Fortune {
  faction: FactionId;
  spice: number;
  /** Those neither in its reserves nor in the Tanks. A face-down token counts as one. */
  forces: number;
  /** Counted as for victory. */
  strongholds: number;
}

export interface TurnRecord {
  /** How many turns had been played. The figures are those of the next turn's first save, or of the game's end. */
  turn: number;
  factions: Fortune[];
}

/** `GET /api/games/:code/finale`: what anyone may know once the game is over. */
export interface FinaleResponse {
  /** Every seat's own last view. */
  seats: SeatView[];
  /** In order. */
  turns: TurnRecord[];
}
