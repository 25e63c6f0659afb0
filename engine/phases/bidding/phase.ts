import type { CardId } from '../../../shared/cards.ts';
import type { FactionId } from '../../../shared/factions.ts';
import { nameOf } from '../../../shared/names.ts';
import { canPay, pay, shareOf } from '../../core/payments.ts';
import { unseenCards } from '../../core/secrecy.ts';
import { committedSpice } from '../../core/spice.ts';
import { cardsElsewhere, drawCard, giveCard, hasRoom } from '../../core/treachery.ts';
import type { Game } from '../../kernel/game.ts';
import { invariants, type Plugin, Survey, Trigger } from '../../kernel/hooks.ts';
import { clearMarks } from '../../kernel/marks.ts';
import { note, seatNotes } from '../../kernel/notes.ts';
import { type PowerUse, powerAnnounced } from '../../kernel/powers.ts';
import type { Step } from '../../kernel/state.ts';
import { Point, pending, plainStep } from '../../kernel/steps.ts';
import { defineMoment, topics, windowFor } from '../../kernel/windows.ts';
import { bidding, billFor, currentAuction, nextEligible, setBid } from './auction.ts';
import { bidOrPass } from './bid.ts';

export const rowDealt = new Point('bidding.row-dealt');
/** Fires when the card on auction is exchanged for another. */
export const cardExchanged = new Trigger();
/** Before any bid on a card (BID-10, step 6). */
export const cardComesUp = new Point('auction.card-up');
/** The powers that a purchase sets off. They share one window, before the payment. */
export const purchasePowers = new Survey<PowerUse, FactionId>();
/** Fires once the buyer has the card (BID-11). */
export const cardBought = new Trigger<{ buyer: FactionId; card: CardId }>();
export const biddingOver = new Point('bidding.over');

export const auctionWon = defineMoment<{ buyer: FactionId }>('auction-won', {
  title: (_game, { buyer }) => `${nameOf(buyer)} has won the card`,
  actor: (_game, { buyer }) => buyer,
});

function returnRow(game: Game): void {
  const slice = bidding(game);
  const cards = [...(slice.auction ? [slice.auction.card] : []), ...slice.row.splice(0)];
  slice.auction = null;
  game.state.treacheryDeck.push(...cards.toReversed());
  game.log('BID-7', 'Nobody bids. The unsold cards ({count}) go back on top of the deck.', { count: cards.length });
}

const settle = plainStep('auction.settle', (game) => {
  const auction = currentAuction(game);
  const { bid, card, paid } = auction;
  if (!bid) throw new Error('An auction with no bid cannot be settled.');
  const { faction } = bid;
  if (!paid && !canPay(game, billFor(bid))) {
    game.reveal(null, 'KAR-9', '{faction} cannot pay, so the bidding on this card starts again.', { faction });
    setBid(game, null);
    auction.last = null;
    game.next(nextBid);
    return;
  }
  if (!paid) pay(game, billFor(bid));
  bidding(game).auction = null;
  giveCard(game, faction, card, 'BID-6');
  cardBought.fire(game, { buyer: faction, card });
  game.next(nextCard);
});

const nextBid: Step = plainStep('auction.next-bid', (game) => {
  const { bid, passed, last, paid } = currentAuction(game);
  const { opener } = bidding(game);
  const before = last ?? (opener && game.order.at(game.order.indexOf(opener) - 1)) ?? null;
  const bidder = paid ? undefined : nextEligible(game, before, (id) => id !== bid?.faction && !passed.includes(id));
  if (bidder) game.next(bidOrPass.ask(bidder), nextBid);
  else if (!bid) returnRow(game);
  else {
    const buyer = bid.faction;
    if (!paid) game.log('BID-6', '{faction} wins the card for {amount}.', { faction: buyer, amount: bid.amount });
    const powers = purchasePowers.gather(game, buyer).map((use) => powerAnnounced(use));
    game.next(windowFor(auctionWon({ buyer }), ...powers), settle);
  }
});

const nextCard: Step = plainStep('bidding.next-card', (game) => {
  const slice = bidding(game);
  const [card] = slice.row;
  if (!card) return;
  const opener = nextEligible(game, slice.opener);
  if (!opener) {
    returnRow(game);
    return;
  }
  clearMarks(game, 'action');
  slice.row.shift();
  slice.opener = opener;
  slice.count += 1;
  slice.auction = { card, seenBy: [], last: null, bid: null, passed: [], paid: false };
  game.log('BID-3', 'Card {count} comes up, and {faction} opens.', { count: slice.count, faction: opener });
  game.next(cardComesUp.step, nextBid);
});

const dealRow = plainStep('bidding.deal', (game) => {
  const slice = bidding(game);
  slice.opener = null;
  slice.count = 0;
  for (const faction of game.order) {
    const card = hasRoom(game, faction) ? drawCard(game) : undefined;
    if (card) slice.row.push(card);
  }
  const text = game.order.map((id) => `${nameOf(id)} ${game.faction(id).hand.length}`).join(', ');
  game.log('BID-2', 'Cards in hand: {text}. Cards for auction: {count}.', { text, count: slice.row.length });
});

export const biddingPhase = plainStep('bidding.phase', (game) =>
  game.next(dealRow, rowDealt.step, nextCard, biddingOver.step),
);

export const biddingRules: Plugin = [
  bidding.handler,
  topics.add({ topic: 'auction-won', title: 'An auction is won', faction: null }),
  cardsElsewhere.add((game) => {
    const { row, auction } = bidding(game);
    return auction ? [auction.card, ...row] : row;
  }),
  unseenCards.add((game, { viewer }) => {
    const slice = bidding(game);
    const { auction } = slice;
    if (viewer !== null && slice.rowSeenBy === viewer) return undefined;
    const row = { cards: [...slice.row], put: (cards: CardId[]) => Object.assign(slice, { row: cards }) };
    if (!auction || auction.seenBy.some((seat) => seat === viewer)) return [row];
    return [row, { cards: [auction.card], put: ([card]) => Object.assign(auction, { card }) }];
  }),
  seatNotes.add((game, seat) => {
    const { auction } = bidding(game);
    if (!auction?.seenBy.includes(seat)) return undefined;
    return [note('auction', 'auction-card', 'SEC-1', 'This card is {card}.', { card: auction.card })];
  }),
  committedSpice.add((game, amount, { faction, purpose }) => {
    const { auction } = bidding(game);
    if (!auction?.bid || auction.bid.backing || auction.paid) return amount;
    if (purpose === 'card' && faction === auction.bid.faction) return amount;
    return amount + shareOf(game, billFor(auction.bid), faction);
  }),
  invariants.add((game) => {
    const { auction, row } = bidding(game);
    const running = pending(game, nextBid) + pending(game, settle);
    const sound = auction ? running === 1 : running === 0 && (row.length === 0 || pending(game, nextCard) === 1);
    return sound ? [] : ['The auction does not agree with the pending steps.'];
  }),
];
