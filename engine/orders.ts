/** Standing orders, answered from one seat's view and quotes. None of them reads the hand. */
import { type Action, type Answer, answerOf, PASS } from '../shared/forms.ts';
import { bidLimit, isWaived, type Orders } from '../shared/orders.ts';
import type { SeatAccess } from './seat-access.ts';

const REVIVE = 'revival.forces';

function charity(seat: SeatAccess, id: string): Answer {
  return seat.quote(id).complete ? {} : PASS;
}

/** The least raise, if spice alone pays for it. A quote has a cost only then. */
function bid(seat: SeatAccess, id: string, limit: number): Answer {
  const amount = (seat.table.auction?.bid?.amount ?? 0) + 1;
  if (amount > limit) return PASS;
  const quote = seat.quote(id, { amount });
  return quote.complete && quote.cost === amount ? answerOf(quote) : PASS;
}

/** Pays in spice for a card won within the order's limit, whatever else the seat could pay with. */
function payment(seat: SeatAccess, id: string, limit: number): Answer | null {
  const price = seat.table.auction?.bid?.amount;
  if (price === undefined || price > limit) return null;
  const quote = seat.quote(id, { with: 'spice' });
  return quote.complete && quote.cost === price ? answerOf(quote) : null;
}

/** As many forces as cost nothing, starred ones first. */
function freeRevival(seat: SeatAccess): Action | null {
  if (!seat.offers.includes(REVIVE)) return null;
  const quote = seat.quote(REVIVE);
  return quote.cost === 0 ? { seat: seat.faction, decision: REVIVE, answer: answerOf(quote) } : null;
}

function answerTo(orders: Orders, seat: SeatAccess, id: string, kind: string): Answer | null {
  switch (kind) {
    case 'window':
      return isWaived(orders, seat.own.decisions[0]?.about ?? []) ? PASS : null;
    case 'charity.claim':
      return orders.claimCharity ? charity(seat, id) : null;
    case 'auction.silent-bid':
    case 'auction.bid': {
      const limit = orders.bid || orders.passAuction ? bidLimit(orders, seat.table) : null;
      return limit === null ? null : bid(seat, id, limit);
    }
    case 'auction.payment': {
      const limit = bidLimit(orders, seat.table);
      return limit ? payment(seat, id, limit) : null;
    }
    // The form's preset takes the free revivals that are left, so being ready gives none of them up.
    case 'revival.ready':
      return orders.readyInRevival ? answerOf(seat.quote(id)) : null;
    case 'nexus.done':
      return orders.doneInNexus ? {} : null;
    default:
      return null;
  }
}

/** What the orders do about the seat's open decision, or null if they leave it to the player. */
export function standingAnswer(orders: Orders, seat: SeatAccess): Action | null {
  if (!seat.decision) return null;
  const { id, kind } = seat.decision;
  const revives = kind === 'revival.ready' && (orders.freeRevivals || orders.readyInRevival);
  const revival = revives ? freeRevival(seat) : null;
  if (revival) return revival;
  const answer = answerTo(orders, seat, id, kind);
  return answer && { seat: seat.faction, decision: id, answer };
}
