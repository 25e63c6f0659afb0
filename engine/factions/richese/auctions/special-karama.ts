import type { CardId } from '../../../../shared/cards.ts';
import { canUseSpecial, playSpecial } from '../../../cards/karama/special.ts';
import { pay } from '../../../core/payments.ts';
import { committedSpice, spendable } from '../../../core/spice.ts';
import { giveCard } from '../../../core/treachery.ts';
import { defineDecision } from '../../../kernel/decisions.ts';
import { type Plugin, refuse } from '../../../kernel/hooks.ts';
import { Mark } from '../../../kernel/marks.ts';
import { offer, offerGuard } from '../../../kernel/offers.ts';
import { powerAnnounced } from '../../../kernel/powers.ts';
import { pending, plainStep } from '../../../kernel/steps.ts';
import { windowFor } from '../../../kernel/windows.ts';
import { mightWaive, type Waiver, waiverField } from '../../../phases/bidding/fixed-price.ts';
import { fixedPricePowers } from '../../../phases/bidding/phase.ts';
import { cache, isCacheEmpty, takeFromCache } from '../cache.ts';
import { RICHESE } from '../sheet.ts';

const PRICE = 3;
const waived = new Mark('cache-price-waived', 'phase');

// The card is chosen after the Karama is spent, so that nothing secret waits on a window.
const chooseCard = defineDecision<{ card: CardId; waiver: Waiver | null }>('richese.special-card', {
  rule: 'RIC-39',
  title: 'Take a card from the cache',
  isForegone: (game, seat) => cache(game).cards.length === 1 && !mightWaive(game, seat),
  form(form, game, seat) {
    form.confirm('Take it');
    const card = form.one({ name: 'card', label: 'Card', items: cache(game).cards });
    const waiver = waiverField(form, game, seat, PRICE);
    return card && { card, waiver };
  },
  resolve(game, faction, { card, waiver }) {
    waiver?.use(game, faction, PRICE);
    if (waiver) waived.add(game);
    cache(game).taken = takeFromCache(game, card);
    game.log('RIC-39', '{faction} takes a card from its cache, unseen.', { faction });
    giveCard(game, faction, card, 'RIC-39');
  },
});

const payPrice = plainStep('richese.special-pay', (game) => {
  if (waived.isSet(game)) waived.clear(game);
  else pay(game, { purpose: 'card', buyer: RICHESE, amount: PRICE, fromAlly: 0, rule: 'RIC-40' });
});

const buy = plainStep('richese.special', (game) => {
  const powers = fixedPricePowers.gather(game, RICHESE).map((use) => powerAnnounced(use));
  game.next(chooseCard.ask(RICHESE), windowFor(...powers), payPrice);
});

export const richeseSpecial: Plugin = [
  offer({
    kind: 'richese.special',
    rule: 'RIC-39',
    title: 'Special Karama: buy a card from the cache',
    anyTime: true,
    available: (game, seat) => seat === RICHESE && canUseSpecial(game, seat) && !isCacheEmpty(game),
    barred: (game, seat) =>
      spendable(game, seat) < PRICE ? refuse('RIC-39', `You cannot pay ${PRICE} spice.`) : undefined,
    form(form) {
      form.confirm('Play Karama');
      form.cost(PRICE);
      form.note('You then choose the card, and nobody else sees which.');
      return null;
    },
    resolve: (game, seat) => playSpecial(game, seat, buy),
  }),
  // Nothing can then take the spice, or the place in the hand that the Karama has left.
  offerGuard.add((game) =>
    pending(game, payPrice) > 0 ? refuse('RIC-39', 'Not in the middle of a purchase from the cache.') : undefined,
  ),
  committedSpice.add((game, amount, { faction }) =>
    faction === RICHESE ? amount + PRICE * pending(game, payPrice) : amount,
  ),
];
