import { sideOf } from '../../core/alliances.ts';
import { allyShareField, backingField, backings, fundsOf, SPICE_ONLY } from '../../core/payments.ts';
import { defineDecision } from '../../kernel/decisions.ts';
import { refuse } from '../../kernel/hooks.ts';
import { type Bid, bidding, currentAuction, setBid } from './auction.ts';

/** A form needs some bound. It moves with the bidding, so any backed bid can still be topped. */
const LARGEST_BACKED_RAISE = 100;

export const bidOrPass = defineDecision<Bid | null>('auction.bid', {
  rule: 'BID-4',
  title: (game) => `Bid on card ${bidding(game).count}`,
  form(form, game, faction) {
    if (form.passes('Pass')) return null;
    const min = (currentAuction(game).bid?.amount ?? 0) + 1;
    const funds = fundsOf(game, faction, 'card');
    const tooPoor = min > funds ? refuse('BID-5', `You cannot pay ${min} spice.`) : undefined;
    const others = backings.gather(game, { seat: faction, purpose: 'card' });
    if (tooPoor && others.length === 0) return form.onlyPass(tooPoor);
    form.confirm('Bid');
    const backing = backingField(form, others, (item) => (item === SPICE_ONLY ? tooPoor : undefined));
    if (!backing) return undefined;
    const max = backing === SPICE_ONLY ? funds : Math.max(min, funds) + LARGEST_BACKED_RAISE;
    const amount = form.number({ name: 'amount', label: 'Your bid', min, max, preset: min });
    if (amount === undefined) return undefined;
    if (amount > funds) {
      form.note(`This is more than you can pay. If you win, you must pay with: ${backing.label}.`);
      return { faction, amount, fromAlly: 0, backing: backing.id };
    }
    form.cost(amount);
    return { faction, amount, fromAlly: allyShareField(form, game, faction, amount, 'card'), backing: null };
  },
  resolve(game, faction, bid) {
    const auction = currentAuction(game);
    auction.last = faction;
    if (bid) {
      setBid(game, bid);
      game.log('BID-4', '{faction} bids {amount}.', { faction, amount: bid.amount });
      const held = { faction, amount: bid.fromAlly };
      if (held.amount > 0)
        game.reveal(sideOf(game, faction), 'ALL-5', "The bid of {faction} holds {amount} of its ally's pledge.", held);
    } else {
      auction.passed.push(faction);
      game.log('BID-4', '{faction} passes.', { faction });
    }
  },
});
