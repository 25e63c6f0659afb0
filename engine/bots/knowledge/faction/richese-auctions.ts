import { type Answer, PASS } from '../../../../shared/forms.ts';
import { bidLimit } from '../../easy/economy.ts';
import type { Know } from '../../know.ts';
import { best, type Mind } from '../../mind.ts';
import { priceLimit } from '../../strategy/economy.ts';
import { cardValue } from '../card/base.ts';
import { buysForNothing, waivingPrice } from '../module/nexus-emperor.ts';

/** With this much, a card of its choice is worth a Karama and 3 spice. */
const COMFORTABLE = 6;

function terms(mind: Mind, methods: readonly string[]): Answer {
  const method = mind.chance.pick(methods);
  return method === 'once-around'
    ? { method, direction: mind.chance.pick(['clockwise', 'counterclockwise']) }
    : { method };
}

/** Sells a Worthless card or a second copy, with a boast. */
function blackMarket(mind: Mind): Answer {
  const { hand } = mind.own;
  const card = mind.options('card').find((id) => cardValue(id) === 0 || hand.filter((held) => held === id).length > 1);
  if (!card) return PASS;
  const boast = { describes: ['yes'], description: 'You will be glad of it in battle.' };
  return { card, ...terms(mind, ['ordinary', 'once-around', 'silent']), ...boast };
}

function silentBid(mind: Mind, limit: number): Answer {
  const field = mind.field('amount');
  if (field?.type !== 'number') return PASS;
  return { amount: Math.max(0, Math.min(field.max, limit - mind.chance.between(0, 1))) };
}

export const richeseAuctions: Know = {
  planned: { decisions: { 'auction.silent-bid': (mind) => silentBid(mind, priceLimit(mind)) } },

  decisions: {
    // Rivals have the most to spend before the row is sold.
    'richese.cache-timing': (mind) => ({ when: mind.chance.happens(0.75) ? 'first' : 'last' }),
    'richese.cache-card': (mind) => {
      const cards = mind.options('card');
      return cards.length > 0 ? { card: mind.chance.pick(cards), ...terms(mind, ['once-around', 'silent']) } : {};
    },
    'richese.unsold': () => ({ fate: 'take' }),
    'richese.black-market': blackMarket,
    'richese.special-card': (mind) => {
      const card = best(mind.options('card'), cardValue);
      return card ? waivingPrice(mind, { card }) : undefined;
    },
    'auction.silent-bid': (mind) => silentBid(mind, bidLimit(mind)),
  },
  offers: { 'richese.special': (mind) => (mind.own.spice >= COMFORTABLE || buysForNothing(mind) ? {} : undefined) },
};
