import type { CardId } from '../../../shared/cards.ts';
import type { FactionId } from '../../../shared/factions.ts';
import { nameOf } from '../../../shared/names.ts';
import { sideOf } from '../../core/alliances.ts';
import { canPay, pay, shareOf } from '../../core/payments.ts';
import { unseenCards } from '../../core/secrecy.ts';
import { committedSpice } from '../../core/spice.ts';
import {
  cardsAwaited,
  cardsElsewhere,
  cardsInSight,
  discardOpenly,
  drawCard,
  giveCard,
  hasRoom,
} from '../../core/treachery.ts';
import { orderedSteps } from '../../core/turn-order.ts';
import type { Game } from '../../kernel/game.ts';
import { invariants, type Plugin, Query, Survey, Trigger } from '../../kernel/hooks.ts';
import { clearMarks, Mark } from '../../kernel/marks.ts';
import { publicNotes, seatNotes } from '../../kernel/notes.ts';
import { type PowerUse, powerAnnounced } from '../../kernel/powers.ts';
import type { Step } from '../../kernel/state.ts';
import { Point, pending, plainStep } from '../../kernel/steps.ts';
import { defineMoment, topics, windowFor } from '../../kernel/windows.ts';
import { type Auction, type Bid, bidding, billFor, currentAuction, nextOpener, setBid } from './auction.ts';
import { methodOf } from './bid.ts';
import { isFaceUp, type Lot, sources } from './lots.ts';
import { auctionNotes, seenCardNotes } from './notes.ts';
import { auctionOrder } from './order.ts';

export interface Purchase {
  buyer: FactionId;
  card: CardId;
  lot: Lot | undefined;
  /** Whether a power may exchange the card. */
  replaceable: boolean;
}

/** Once the hand sizes are announced (BID-10, steps 1 and 2). */
export const biddingOpens = new Point('bidding.opens');
/** Once the factions with room are counted (steps 3 and 4). */
export const buyersCounted = new Point('bidding.buyers-counted');
/** How many cards the row has. It starts at that count. */
export const rowSize = new Query<number>();
export const rowDealt = new Point('bidding.row-dealt');
/** Fires when the card on auction is exchanged for another. */
export const cardExchanged = new Trigger();
/** Before any bid on a card (BID-10, step 6). */
export const cardComesUp = new Point('auction.card-up');
/** Fires as an auction is won. What it queues comes before the powers that the purchase sets off (BID-11). */
export const biddingClosed = new Trigger<Bid>();
/** Whether the winner has already been asked how it pays. */
export const isPaymentChosen = new Query<boolean>();
/** Fires as a won auction is settled, whatever then comes of it. */
export const auctionSettles = new Trigger();
/** Fires when a winning bid has lost its backing, just before the bidding on the card starts again. */
export const winnerCannotPay = new Trigger<FactionId>();
/** The powers that a purchase sets off. They share one window, before the payment. */
export const purchasePowers = new Survey<PowerUse, FactionId>();
/** The same for a card bought at a fixed price. */
export const fixedPricePowers = new Survey<PowerUse, FactionId>();
/** Fires once the buyer has the card (BID-11). */
export const cardBought = new Trigger<Purchase>();
/** Once the row is sold or returned (step 7). */
export const rowOver = new Point('bidding.row-over');
export const biddingOver = new Point('bidding.over');

export const auctionWon = defineMoment<{ buyer: FactionId }>('auction-won', {
  title: (_game, { buyer }) => `${nameOf(buyer)} has won the card`,
  actor: (_game, { buyer }) => buyer,
});

/** The chance to change the terms of a sale, before the buyer chooses how to pay (BID-11). */
export const saleAgreed = defineMoment<{ buyer: FactionId }>('sale-agreed', {
  title: (_game, { buyer }) => `${nameOf(buyer)} is about to pay for the card`,
  actor: (_game, { buyer }) => buyer,
});

const buyers = new Mark('bidding-buyers', 'phase');

function returnRow(game: Game): void {
  const slice = bidding(game);
  const cards = [...(slice.auction ? [slice.auction.card] : []), ...slice.row.splice(0)];
  slice.auction = null;
  game.state.treacheryDeck.push(...cards.toReversed());
  game.log('BID-7', 'Nobody bids. The unsold cards ({count}) go back on top of the deck.', { count: cards.length });
}

function closeUnsold(game: Game): void {
  const { lot, card } = currentAuction(game);
  if (lot) {
    bidding(game).auction = null;
    sources.get(lot.source).unsold(game, card);
  } else returnRow(game);
}

/** The card is taken only after all that its payment sets off (BID-11). */
const award = plainStep('auction.award', (game) => {
  const { bid, card, lot, forfeit } = currentAuction(game);
  if (!bid) throw new Error('An auction with no bid cannot be awarded.');
  const { faction } = bid;
  bidding(game).auction = null;
  if (forfeit) {
    game.faction(faction).hand.push(card);
    discardOpenly(game, faction, [card], forfeit);
  } else {
    giveCard(game, faction, card, 'BID-6');
    cardBought.fire(game, { buyer: faction, card, lot, replaceable: !lot || sources.get(lot.source).replaceable });
  }
  if (!lot) game.next(nextCard);
});

export const settle = plainStep('auction.settle', (game) => {
  const auction = currentAuction(game);
  const { bid, paid } = auction;
  if (!bid) throw new Error('An auction with no bid cannot be settled.');
  const { faction } = bid;
  auctionSettles.fire(game);
  if (!paid && !canPay(game, billFor(bid))) {
    winnerCannotPay.fire(game, faction);
    setBid(game, null);
    auction.last = null;
    game.next(nextBid);
    return;
  }
  // A share that was exacted would tell the table all that the ally had.
  if (!paid) pay(game, { ...billFor(bid), ...(bid.exacted !== undefined && { toldTo: sideOf(game, faction) }) });
  auction.bid = { faction, amount: bid.amount, fromAlly: 0, backing: null };
  auction.paid = true;
  game.next(award);
});

const nextBid: Step = plainStep('auction.next-bid', (game) => {
  const { bid, paid } = currentAuction(game);
  const steps = paid ? [] : methodOf(game).next(game);
  if (steps.length > 0) game.next(...steps, nextBid);
  else if (!bid) closeUnsold(game);
  else {
    const buyer = bid.faction;
    if (!paid) game.log('BID-6', '{faction} wins the card for {amount}.', { faction: buyer, amount: bid.amount });
    const powers = purchasePowers.gather(game, buyer).map((use) => powerAnnounced(use));
    game.next(windowFor(saleAgreed({ buyer })));
    biddingClosed.fire(game, bid);
    game.next(windowFor(auctionWon({ buyer }), ...powers), settle);
  }
});

export function isBiddingOpen(game: Game): boolean {
  const { auction } = bidding(game);
  return auction !== null && !auction.paid && pending(game, nextBid) > 0;
}

/** Auctions a card, up to its settlement (BID-11) or its return unsold. */
export function putUp(game: Game, terms: Pick<Auction, 'card' | 'seenBy' | 'lot' | 'order'>): void {
  const slice = bidding(game);
  clearMarks(game, 'action');
  slice.count += 1;
  // A spread would give each auction a shape of its own, and slow down all that reads it.
  slice.auction = Object.assign({}, terms, { last: null, bid: null, passed: [], paid: false });
  game.next(cardComesUp.step, nextBid);
}

const nextCard: Step = plainStep('bidding.next-card', (game) => {
  const slice = bidding(game);
  const [card] = slice.row;
  if (!card) return;
  const opener = nextOpener(game);
  if (!opener) {
    returnRow(game);
    return;
  }
  slice.row.shift();
  slice.opener = opener;
  putUp(game, { card, seenBy: [] });
  game.log('BID-3', 'Card {count} comes up, and {faction} opens.', { count: slice.count, faction: opener });
});

const countBuyers = plainStep('bidding.count-buyers', (game) =>
  buyers.add(game, undefined, game.order.filter((faction) => hasRoom(game, faction)).length),
);

const dealRow = plainStep('bidding.deal', (game) => {
  const { row } = bidding(game);
  for (let left = rowSize.ask(game, buyers.count(game)); left > 0; left--) {
    const card = drawCard(game);
    if (card) row.push(card);
  }
  game.log('BID-2', 'Cards for auction: {count}.', { count: row.length });
});

/** BID-10. */
export const biddingPhase = plainStep('bidding.phase', (game) => {
  Object.assign(bidding(game), { opener: null, count: 0 });
  const text = game.order.map((id) => `${nameOf(id)} ${game.faction(id).hand.length}`).join(', ');
  game.log('BID-2', 'Cards in hand: {text}.', { text });
  game.next(biddingOpens.step, countBuyers, buyersCounted.step);
  game.next(dealRow, rowDealt.step, nextCard, rowOver.step, biddingOver.step);
});

export const biddingRules: Plugin = [
  bidding.handler,
  topics.add({ topic: 'auction-won', title: 'An auction is won', faction: null }),
  cardsElsewhere.add((game) => {
    const { row, auction } = bidding(game);
    return auction ? [auction.card, ...row] : row;
  }),
  cardsInSight.add((game) => {
    const { auction } = bidding(game);
    return auction && isFaceUp(auction.lot) ? [auction.card] : undefined;
  }),
  cardsAwaited.add((game, count, faction) => count + Number(bidding(game).auction?.bid?.faction === faction)),
  unseenCards.add((game, { viewer }) => {
    const slice = bidding(game);
    const { auction } = slice;
    if (viewer !== null && slice.rowSeenBy === viewer) return undefined;
    const row = { cards: [...slice.row], put: (cards: CardId[]) => Object.assign(slice, { row: cards }) };
    if (!auction || isFaceUp(auction.lot) || auction.seenBy.some((seat) => seat === viewer)) return [row];
    return [row, { cards: [auction.card], put: ([card]) => Object.assign(auction, { card }) }];
  }),
  seatNotes.add(seenCardNotes),
  publicNotes.add(auctionNotes),
  orderedSteps.add((game) => (isBiddingOpen(game) && methodOf(game).inTurn ? [auctionOrder(game)] : undefined)),
  committedSpice.add((game, amount, { faction, purpose }) => {
    const { auction } = bidding(game);
    if (!auction?.bid || auction.bid.backing || auction.paid) return amount;
    if (purpose === 'card' && faction === auction.bid.faction) return amount;
    return amount + shareOf(game, billFor(auction.bid), faction);
  }),
  invariants.add((game) => {
    const { auction, row } = bidding(game);
    const running = pending(game, nextBid) + pending(game, settle) + pending(game, award);
    const sound = auction ? running === 1 : running === 0 && (row.length === 0 || pending(game, nextCard) === 1);
    return sound ? [] : ['The auction does not agree with the pending steps.'];
  }),
];
