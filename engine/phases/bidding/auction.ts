import type { CardId } from '../../../shared/cards.ts';
import type { FactionId } from '../../../shared/factions.ts';
import type { AuctionView } from '../../../shared/view.ts';
import { anyBacking, type Bill, drawOnPledge } from '../../core/payments.ts';
import { cardSecret } from '../../core/secrecy.ts';
import { hasRoom } from '../../core/treachery.ts';
import type { Game } from '../../kernel/game.ts';
import { Secret } from '../../kernel/secrets.ts';
import { defineSlice, type Slice } from '../../kernel/slices.ts';
import type { Slices } from '../../kernel/state.ts';

export interface Bid {
  faction: FactionId;
  amount: number;
  fromAlly: number;
  /** What backs a bid beyond the bidder's means. */
  backing: string | null;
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
  const { game, viewer, chance } = deal;
  const { bid = null, paid } = bidding(game).auction ?? {};
  if (!bid || paid || bid.faction === viewer) return;
  const ally = game.allyOf(bid.faction);
  if (ally && ally !== viewer) bid.fromAlly = chance.between(0, bid.amount);
  bid.backing = null;
  if (bid.fromAlly === 0) bid.backing = anyBacking(deal, bid.faction, 'card');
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
      bid: { faction: 'public', amount: 'public', fromAlly: funding, backing: funding },
      passed: 'public',
      paid: 'public',
    },
  },
);

export function currentAuction(game: Game): Auction {
  const { auction } = bidding(game);
  if (!auction) throw new Error('No card is on auction.');
  return auction;
}

/** The first eligible faction that passes the test, going round in storm order from the one after `after`. */
export function nextEligible(
  game: Game,
  after: FactionId | null,
  test: (faction: FactionId) => boolean = () => true,
): FactionId | undefined {
  const { order } = game;
  const start = after ? order.indexOf(after) + 1 : 0;
  for (let offset = 0; offset < order.length; offset++) {
    const faction = order[(start + offset) % order.length];
    if (faction && test(faction) && hasRoom(game, faction)) return faction;
  }
  return undefined;
}

/** Replaces the high bid, and moves the hold on an ally's pledge with it. */
export function setBid(game: Game, bid: Bid | null): void {
  const auction = currentAuction(game);
  if (auction.bid) drawOnPledge(game, auction.bid.faction, -auction.bid.fromAlly);
  if (bid) drawOnPledge(game, bid.faction, bid.fromAlly);
  auction.bid = bid;
  auction.passed = [];
}

/** Records that the high bidder owes no spice. */
export function waivePrice(game: Game): void {
  const auction = currentAuction(game);
  if (auction.bid) setBid(game, { ...auction.bid, fromAlly: 0, backing: null });
  auction.paid = true;
}

export function billFor({ faction, amount, fromAlly }: Bid): Bill {
  return { purpose: 'card', buyer: faction, amount, fromAlly, rule: 'BID-6' };
}

export function auctionView(game: Game): AuctionView | null {
  const { auction, row, count } = bidding(game);
  if (!auction) return null;
  const bid = auction.bid && { faction: auction.bid.faction, amount: auction.bid.amount };
  return { number: count, remaining: row.length, bid, passed: [...auction.passed] };
}
