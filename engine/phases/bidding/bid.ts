import type { FactionId } from '../../../shared/factions.ts';
import type { Refusal } from '../../../shared/forms.ts';
import { sideOf } from '../../core/alliances.ts';
import { allyShareField, backingField, backings, fundsOf, SPICE_ONLY } from '../../core/payments.ts';
import { hasRoom } from '../../core/treachery.ts';
import { defineDecision } from '../../kernel/decisions.ts';
import type { Game } from '../../kernel/game.ts';
import { refuse } from '../../kernel/hooks.ts';
import { type Bid, bidding, biddingOrder, currentAuction, recordTurn, roundFrom, setBid } from './auction.ts';
import { defineMethod, type Method, methods, sources } from './lots.ts';

/** A form needs some bound. It moves with the bidding, so any backed bid can still be topped. */
const LARGEST_BACKED_RAISE = 100;

export const HAND_FULL: Refusal = refuse('BID-1', 'Your hand is full.');

/** Makes a bid the high one, and tells the bidder's side what that holds of the pledge. */
export function placeBid(game: Game, bid: Bid): void {
  const { faction, fromAlly: amount } = bid;
  setBid(game, bid);
  if (amount === 0) return;
  game.reveal(sideOf(game, faction), 'ALL-5', "The bid of {faction} holds {amount} of its ally's pledge.", {
    faction,
    amount,
  });
}

export const bidOrPass = defineDecision<Bid | null>('auction.bid', {
  rule: 'BID-4',
  title(game) {
    const { auction, count } = bidding(game);
    return `Bid on ${auction?.lot ? sources.get(auction.lot.source).name : `card ${count}`}`;
  },
  form(form, game, faction) {
    if (form.passes('Pass')) return null;
    if (!hasRoom(game, faction)) return form.onlyPass(HAND_FULL);
    const { bid, lot } = currentAuction(game);
    if (methodOf(game).oneBid) form.note('This is your only chance to bid on this card.');
    const min = (bid?.amount ?? 0) + 1;
    const funds = fundsOf(game, faction, 'card');
    const tooPoor = min > funds ? refuse('BID-5', `You cannot pay ${min} spice.`) : undefined;
    const others = lot ? [] : backings.gather(game, { seat: faction, purpose: 'card' });
    if (tooPoor && others.length === 0) return form.onlyPass(tooPoor);
    form.confirm('Bid');
    const backing = backingField(form, others, (item) => (item === SPICE_ONLY ? tooPoor : undefined));
    if (!backing) return undefined;
    const max = backing === SPICE_ONLY ? funds : Math.max(min, funds) + LARGEST_BACKED_RAISE;
    const amount = form.number({ name: 'amount', label: 'Your bid', min, max, preset: min });
    if (amount === undefined) return undefined;
    form.confirm(`Bid ${amount}`);
    if (amount > funds) {
      form.note(`This is more than you can pay. If you win, you must pay with: ${backing.label}.`);
      return { faction, amount, fromAlly: 0, backing: backing.id };
    }
    form.cost(amount);
    return { faction, amount, fromAlly: allyShareField(form, game, faction, amount, 'card'), backing: null };
  },
  resolve(game, faction, bid) {
    const { rule } = methodOf(game);
    recordTurn(game, faction);
    if (bid) {
      game.log(rule, '{faction} bids {amount}.', { faction, amount: bid.amount });
      placeBid(game, bid);
    } else {
      currentAuction(game).passed.push(faction);
      game.log(rule, '{faction} passes.', { faction }, 'pass');
    }
  },
});

export const ordinaryBidding: Method = defineMethod({
  id: 'ordinary',
  name: 'ordinary bidding',
  rule: 'BID-4',
  summary: 'Bids go round until all but the high bidder have passed.',
  oneBid: false,
  inTurn: true,
  next(game) {
    const { bid, passed, last } = currentAuction(game);
    const isDue = (id: FactionId): boolean => id !== bid?.faction && !passed.includes(id) && hasRoom(game, id);
    const bidder = roundFrom(biddingOrder(game), last).find(isDue);
    return bidder ? [bidOrPass.ask(bidder)] : [];
  },
});

export function methodOf(game: Game): Method {
  const { lot } = currentAuction(game);
  return lot ? methods.get(lot.method) : ordinaryBidding;
}
