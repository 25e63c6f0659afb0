/** What a viewer's own log adds up to, over the whole game. */
import type { CardId } from './cards.ts';
import type { FactionId } from './factions.ts';
import type { Phase } from './phases.ts';

/** The one faction that may keep a record of treachery cards (ATR-2). */
export const CARD_RECORDER: FactionId = 'atreides';

export interface HandRecord {
  faction: FactionId;
  /** Cards that it certainly holds. */
  holds: CardId[];
  /** How many more it holds. */
  unknown: number;
  /** Cards that were seen and then lost from sight, any of which may be among the unknown. */
  mayHold: CardId[];
}

export interface CardRecord {
  /** Every faction's but the viewer's own. */
  hands: HandRecord[];
  /** Known to lie in the discard pile, the latest first. */
  discards: CardId[];
  /** How many more lie there, shuffled since a card was taken from them unseen. */
  unknownDiscards: number;
  removed: CardId[];
  /** Known to be on auction or for sale. */
  onOffer: CardId[];
  /** Every copy that is in none of those lists, nor in the viewer's hand. */
  unaccounted: CardId[];
}

export interface Bribe {
  payer: FactionId;
  payee: FactionId;
  amount: number;
}

export type DealState = 'proposed' | 'made' | 'declined' | 'withdrawn' | 'lapsed' | 'cancelled';

export interface DealRecord {
  /** The proposer first. */
  parties: FactionId[];
  terms: string;
  bribe: Bribe | null;
  /** When it was made or, if it never was, proposed. */
  turn: number;
  phase: Phase;
  state: DealState;
  /** Who has agreed to the proposal or, once it is made, to cancel it. */
  agreed: FactionId[];
}

export interface Records {
  /** Oldest first. */
  deals: DealRecord[];
  /** Null for all but the `CARD_RECORDER`. */
  cards: CardRecord | null;
}
