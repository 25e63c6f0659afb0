import type { CardId } from '../../../shared/cards.ts';
import type { FactionId } from '../../../shared/factions.ts';
import type { Note } from '../../../shared/view.ts';
import type { Game } from '../../kernel/game.ts';
import { note } from '../../kernel/notes.ts';
import { bidding } from './auction.ts';
import { methodOf } from './bid.ts';
import { isFaceUp, sources } from './lots.ts';
import { bidders } from './order.ts';

function cardNote(card: CardId): Note {
  return note('auction', 'auction-card', 'SEC-1', 'This card is {card}.', { card });
}

export function seenCardNotes(game: Game, seat: FactionId): Note[] {
  const { auction } = bidding(game);
  return auction?.seenBy.includes(seat) && !isFaceUp(auction.lot) ? [cardNote(auction.card)] : [];
}

/** Whatever sets this auction apart from the usual one. */
export function auctionNotes(game: Game): Note[] {
  const { auction } = bidding(game);
  if (!auction) return [];
  const { lot, order, card } = auction;
  const { name, rule, summary } = methodOf(game);
  const notes = isFaceUp(lot) ? [cardNote(card)] : [];
  if (lot) {
    const source = sources.get(lot.source);
    notes.push(
      note('auction', 'auction-seller', source.rule, '{faction} is the seller, and takes only spice.', {
        faction: lot.seller,
      }),
      note('auction', 'auction-method', rule, `Sold by ${name}. ${summary}`),
    );
  }
  if (order)
    notes.push(note('auction', 'auction-order', rule, 'Order of bids: {factions}.', { factions: bidders(game) }));
  return notes;
}
