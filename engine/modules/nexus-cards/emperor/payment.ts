import type { FactionId } from '../../../../shared/factions.ts';
import type { Refusal } from '../../../../shared/forms.ts';
import { isBacking, karamasToPay, payByKarama } from '../../../cards/karama/auction.ts';
import { type KaramaCard, karamaField } from '../../../cards/karama/play.ts';
import { canPay } from '../../../core/payments.ts';
import { spendable } from '../../../core/spice.ts';
import { defineDecision } from '../../../kernel/decisions.ts';
import type { Game } from '../../../kernel/game.ts';
import { invariants, type Plugin, refuse } from '../../../kernel/hooks.ts';
import type { Step } from '../../../kernel/state.ts';
import { plainStep } from '../../../kernel/steps.ts';
import { type Bid, billFor, currentAuction, unpaidBid, waivePrice } from '../../../phases/bidding/auction.ts';
import { auctionSettles, biddingClosed, isPaymentChosen } from '../../../phases/bidding/phase.ts';
import { canUse } from '../play.ts';
import { auctionPayment, type Payment, paymentFaults } from './payment-record.ts';
import { provePrice, purchaseLabel } from './purchase.ts';
import { SECRET_ALLY } from './uses.ts';

type Way = 'spice' | 'karama' | 'emperor-card';

function owed(game: Game): Payment {
  const payment = auctionPayment(game).owed;
  if (!payment) throw new Error('No payment is owed.');
  return payment;
}

function waysOf(game: Game, seat: FactionId): Way[] {
  const ways: Way[] = ['spice'];
  if (karamasToPay(game, seat).length > 0) ways.push('karama');
  if (canUse(game, seat, SECRET_ALLY)) ways.push('emperor-card');
  return ways;
}

function wayLabel(game: Game, way: Way, bid: Bid): string {
  if (way === 'karama') return 'Karama, instead of spice';
  if (way === 'emperor-card') return purchaseLabel(bid.amount);
  return canPay(game, billFor(bid)) ? `${bid.amount} spice` : `${bid.amount} spice, which you lack`;
}

function wayRefusal(game: Game, way: Way, { faction, amount }: Bid): Refusal | undefined {
  if (way === 'karama') return undefined;
  if (way === 'emperor-card' && spendable(game, faction, 'card') < amount)
    return refuse('NXE-13', `Your own spice does not cover ${amount}.`);
  const owesKarama = isBacking(game, faction) && karamasToPay(game, faction).length > 0;
  return owesKarama ? refuse('KAR-6', 'Karama backs your bid, so it must pay.') : undefined;
}

const confirm = defineDecision<{ way: 'spice' | 'emperor-card' } | { karama: KaramaCard }>('auction.payment', {
  rule: 'NXE-16',
  title: (game) => `Pay ${owed(game).price} for the card`,
  form(form, game, seat) {
    const bid = unpaidBid(game);
    if (!bid) throw new Error('No bid awaits its payment.');
    const way = form.one<Way>({
      name: 'with',
      label: 'Pay with',
      items: waysOf(game, seat),
      text: (item) => wayLabel(game, item, bid),
      refuse: (item) => wayRefusal(game, item, bid),
      preset: 'spice',
    });
    form.confirm(way === 'spice' ? `Pay ${bid.amount}` : 'Play the card');
    if (way === 'karama') {
      const karama = karamaField(form, karamasToPay(game, seat));
      return karama && { karama };
    }
    if (way === 'spice' && !canPay(game, billFor(bid))) {
      form.confirm('Give up the card');
      form.note('You cannot pay, so the bidding on this card starts again.');
    } else form.cost(way === 'spice' ? bid.amount - bid.fromAlly : 0);
    return way && { way };
  },
  resolve(game, seat, choice) {
    if ('karama' in choice) {
      payByKarama(game, seat, choice.karama);
      return;
    }
    const payment = owed(game);
    payment.way = choice.way;
    if (choice.way === 'spice') return;
    provePrice(game, seat, currentAuction(game).lot ? 'seller-auction' : 'auction', payment.price);
    waivePrice(game);
  },
});

/** It asks again if a Karama that was to pay is stopped. */
const askUntilChosen: Step = plainStep('auction.payment-due', (game) => {
  const payment = owed(game);
  if (payment.way) return;
  if (unpaidBid(game)) game.next(confirm.ask(payment.buyer), askUntilChosen);
  else payment.way = 'waived';
});

/** NXE-13 to NXE-17. Every winner is asked, so that the pause shows nothing of what it holds. */
export const paymentConfirmation: Plugin = [
  auctionPayment.handler,
  biddingClosed.add((game, { faction: buyer, amount: price }) => {
    auctionPayment(game).owed = { buyer, price, way: null };
    game.next(askUntilChosen);
  }),
  isPaymentChosen.add(() => true),
  auctionSettles.add((game) => {
    auctionPayment(game).owed = null;
  }),
  invariants.add((game) => paymentFaults(game, askUntilChosen, confirm.kind)),
];
