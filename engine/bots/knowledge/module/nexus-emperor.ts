import { TANKS } from '../../../../shared/forces.ts';
import type { Answer } from '../../../../shared/forms.ts';
import type { Know } from '../../know.ts';
import type { Mind } from '../../mind.ts';
import { bidUpTo, priceLimit } from '../../strategy/economy.ts';
import { cardValue } from '../card/base.ts';

/** Prices from which a card is better spent than the spice. */
const WORTH_NEXUS_CARD = 2;
const WORTH_KARAMA = 5;
/** Below this price the Richese card waits for a dearer sale, or for a card that Richese buys itself. */
const WORTH_DIVERTING = 4;
/** With this many dead, free revival leaves enough for the Emperor card to bring back 3 more (NXE-2). */
const MANY_DEAD = 8;

/** Whether it means to buy a card by showing the price, and keep the spice (NXE-13). */
export function buysForNothing(mind: Mind): boolean {
  return mind.nexusCard === 'emperor' && !mind.faction('emperor') && mind.forcesAt(TANKS) < MANY_DEAD;
}

function priceOf(mind: Mind): number {
  return mind.table.auction?.bid?.amount ?? 0;
}

function payment(mind: Mind): Answer {
  const price = priceOf(mind);
  const ways = mind.options('with');
  if (ways.includes('emperor-card') && buysForNothing(mind) && price >= WORTH_NEXUS_CARD)
    return { with: 'emperor-card' };
  return ways.includes('karama') && price >= WORTH_KARAMA ? { with: 'karama' } : {};
}

/** Keeps the spice for a card at a fixed price, if the form offers that. */
export function waivingPrice(mind: Mind, partial: Answer): Answer {
  return mind.field('emperor-card', partial) ? { ...partial, 'emperor-card': ['yes'] } : partial;
}

// A holder has no ally, so every Betrayal harms a rival.
export const nexusEmperor: Know = {
  planned: {
    decisions: {
      'auction.bid'(mind) {
        const limit = priceLimit(mind);
        return bidUpTo(mind, limit > 0 && buysForNothing(mind) ? Math.max(limit, mind.own.spice) : limit);
      },
    },
  },

  decisions: {
    'auction.payment': payment,
  },
  offers: { 'nexus.emperor-revival': () => ({}) },
  reactions: {
    'emperor-pays': () => ({}),
    'richese-discards': () => ({}),
    'richese-unpaid': (mind) => (priceOf(mind) >= WORTH_DIVERTING ? {} : undefined),
    // Most holders wait, since Technology is worth more to stop.
    'ixian-betrayal': (mind, topic) =>
      topic === 'ixians.technology' || mind.table.rules === 'basic' || mind.chance.happens(0.25) ? {} : undefined,
    'ixian-replacement': (mind) => (cardValue(mind.note('card-bought')?.facts.card ?? '') < 3 ? {} : undefined),
  },
};
