import type { CardId } from '../../../shared/cards.ts';
import type { FactionId } from '../../../shared/factions.ts';
import type { Game } from '../../kernel/game.ts';
import { Names } from '../../kernel/names.ts';
import type { Step } from '../../kernel/state.ts';

/** The terms on which a faction auctions a card of its own, outside the row. Nothing but spice can back a bid on it. */
export interface Lot {
  /** The id of a `Source`. */
  source: string;
  /** The id of a `Method`. */
  method: string;
  seller: FactionId;
}

/** Where the card of a lot comes from. */
export interface Source {
  id: string;
  /** Completes "Bid on …". */
  name: string;
  rule: string;
  faceUp: boolean;
  /** Whether a power may exchange the card once it is bought. */
  replaceable: boolean;
  /** Takes back a card that nobody bid on. */
  unsold(game: Game, card: CardId): void;
}

/** A way of taking bids. */
export interface Method {
  id: string;
  name: string;
  rule: string;
  /** How it works, for the table to read. */
  summary: string;
  /** Whether each faction has just one chance to bid. */
  oneBid: boolean;
  /** Whether factions bid one after another. */
  inTurn: boolean;
  /** The steps that take the next bids, or none once the bidding is over. */
  next(game: Game): Step[];
}

export const sources = new Names<Source>('source of cards');
export const methods = new Names<Method>('method of auction');

export function defineSource(source: Source): Source {
  sources.define(source.id, source);
  return source;
}

export function defineMethod(method: Method): Method {
  methods.define(method.id, method);
  return method;
}

export function isFaceUp(lot: Lot | undefined): boolean {
  return lot !== undefined && sources.get(lot.source).faceUp;
}
