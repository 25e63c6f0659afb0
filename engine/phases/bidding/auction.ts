import type { CardId } from '../../../shared/cards.ts';
import type { FactionId } from '../../../shared/factions.ts';
import type { AuctionView, LotView } from '../../../shared/view.ts';
import { anyBacking, type Bill, drawOnPledge } from '../../core/payments.ts';
import { cardSecret } from '../../core/secrecy.ts';
import { hasRoom } from '../../core/treachery.ts';
import type { Game } from '../../kernel/game.ts';
import { Secret } from '../../kernel/secrets.ts';
import { defineSlice, type Slice } from '../../kernel/slices.ts';
import type { Slices } from '../../kernel/state.ts';
import { type Lot, methods, sources } from './lots.ts';

export interface Bid {
  faction: FactionId;
  amount: number;
  fromAlly: number;
  /** What backs a bid beyond the bidder's means. */
  backing: string | null;
  /** Set once the ally is made to pay: how much of its share was never pledged. */
  exacted?: number;
}

export interface Auction {
  card: CardId;
  /** Who has been shown the card. */
  seenBy: FactionId[];
  /** Whose turn it was last, or null before the opener's. */
  last: FactionId | null;
  bid: Bid | null;
  /** Who has passed since the high bid. */
  passed: FactionId[];
  /** Set once something other than spice has paid. */
  paid: boolean;
  /** Absent for a card of the row. */
  lot?: Lot;
  /** The order of bidding, where it is not the storm order from the opener. */
  order?: FactionId[];
  /** Who has bid or passed on this card, even before a restart. */
  acted?: FactionId[];
  /** The rule by which the winner must discard the card instead of taking it. */
  forfeit?: string;
}

declare module '../../kernel/state.ts' {
  interface Slices {
    bidding: {
      /** The cards still to come, the next one first. */
      row: CardId[];
      /** Who is looking through the row. */
      rowSeenBy: FactionId | null;
      /** How many cards have come up this phase. */
      count: number;
      opener: FactionId | null;
      auction: Auction | null;
    };
  }
}

const funding = new Secret('bid-funding', (deal) => {
  const { game, viewer, chance, guide } = deal;
  const { bid = null, paid, lot } = bidding(game).auction ?? {};
  if (!bid || paid || bid.faction === viewer) return;
  const ally = game.allyOf(bid.faction);
  if (ally && ally !== viewer) {
    const lack = Math.max(0, bid.amount - game.faction(bid.faction).spice);
    bid.fromAlly = guide ? Math.min(lack, game.faction(ally).spice) : chance.between(0, bid.amount);
  }
  if (bid.exacted !== undefined) bid.exacted = guide ? 0 : Math.min(bid.exacted, bid.fromAlly);
  bid.backing = null;
  if (bid.fromAlly === 0 && !lot) bid.backing = anyBacking(deal, bid.faction, 'card');
});

export const bidding: Slice<Slices['bidding']> = defineSlice(
  'bidding',
  () => ({ row: [], rowSeenBy: null, count: 0, opener: null, auction: null }),
  {
    row: cardSecret.alias('auction-row'),
    rowSeenBy: 'public',
    count: 'public',
    opener: 'public',
    auction: {
      card: cardSecret.alias('auction-card'),
      seenBy: 'public',
      last: 'public',
      bid: { faction: 'public', amount: 'public', fromAlly: funding, backing: funding, exacted: funding },
      passed: 'public',
      paid: 'public',
      lot: 'public',
      order: 'public',
      acted: 'public',
      forfeit: 'public',
    },
  },
);

export function currentAuction(game: Game): Auction {
  const { auction } = bidding(game);
  if (!auction) throw new Error('No card is on auction.');
  return auction;
}

/** A list in its circular order, starting at an index. */
function rotated(factions: readonly FactionId[], start: number): FactionId[] {
  return [...factions.slice(start), ...factions.slice(0, start)];
}

/** The circle of a list, from the faction after `after`, or from its start. */
export function roundFrom(factions: readonly FactionId[], after: FactionId | null): FactionId[] {
  return rotated(factions, after ? factions.indexOf(after) + 1 : 0);
}

/** Who opens the next card that is sold by ordinary bidding (BID-3). */
export function nextOpener(game: Game): FactionId | undefined {
  return roundFrom(game.order, bidding(game).opener).find((faction) => hasRoom(game, faction));
}

/** Every faction, eligible or not, in the order in which it bids on this card. */
export function biddingOrder(game: Game): FactionId[] {
  const { opener } = bidding(game);
  return currentAuction(game).order ?? rotated(game.order, opener ? game.order.indexOf(opener) : 0);
}

/** From an auction's first bid or pass until its card is awarded (RCC-5). */
export function isDuringBid(game: Game): boolean {
  const { auction } = bidding(game);
  return auction !== null && (auction.acted !== undefined || auction.last !== null || auction.bid !== null);
}

export function recordTurn(game: Game, faction: FactionId): void {
  const auction = currentAuction(game);
  auction.last = faction;
  const { acted = [] } = auction;
  auction.acted = acted.includes(faction) ? acted : [...acted, faction];
}

function pledgedPart({ fromAlly, exacted = 0 }: Bid): number {
  return fromAlly - exacted;
}

/** Replaces the high bid, and moves the hold on an ally's pledge with it. */
export function setBid(game: Game, bid: Bid | null): void {
  const auction = currentAuction(game);
  if (auction.bid) drawOnPledge(game, auction.bid.faction, -pledgedPart(auction.bid));
  if (bid) drawOnPledge(game, bid.faction, pledgedPart(bid));
  auction.bid = bid;
  auction.passed = [];
}

/** The high bid, unless something other than spice has paid it. */
export function unpaidBid(game: Game): Bid | undefined {
  const { auction } = bidding(game);
  return auction?.bid && !auction.paid ? auction.bid : undefined;
}

/** Records that the high bidder owes no spice. */
export function waivePrice(game: Game): void {
  const auction = currentAuction(game);
  const { bid } = auction;
  if (bid) setBid(game, { faction: bid.faction, amount: bid.amount, fromAlly: 0, backing: null });
  auction.paid = true;
}

/** The rule on the bill for any card won at auction. */
export const AUCTION_PRICE = 'BID-6';

export function billFor({ faction, amount, fromAlly }: Bid): Bill {
  return { purpose: 'card', buyer: faction, amount, fromAlly, rule: AUCTION_PRICE };
}

function lotView({ source, method, seller }: Lot, card: CardId): LotView {
  const { name, faceUp } = sources.get(source);
  return { source, name, seller, method, oneBid: methods.get(method).oneBid, card: faceUp ? card : null };
}

export function auctionView(game: Game, isOpen: boolean): AuctionView | null {
  const { auction, row, count } = bidding(game);
  if (!auction) return null;
  const bid = auction.bid && { faction: auction.bid.faction, amount: auction.bid.amount };
  const view: AuctionView = {
    number: count,
    remaining: row.length,
    bid,
    passed: [...auction.passed],
    order: [...biddingOrder(game)],
    acted: [...(auction.acted ?? [])],
    won: !isOpen,
  };
  if (auction.lot) view.lot = lotView(auction.lot, auction.card);
  return view;
}
