import { type Answer, PASS } from '../../../../shared/forms.ts';
import type { Know } from '../../know.ts';
import type { Mind } from '../../mind.ts';
import { cardValue } from '../card/base.ts';

/** With this much, the bot can spare some for its ally, or to clear its hand. */
const COMFORTABLE = 5;

/** The cards on offer, least valuable first. A second copy's id names no card, and so counts as worthless. */
function cheapestFirst(mind: Mind): string[] {
  return mind.options('cards').toSorted((a, b) => cardValue(a) - cardValue(b));
}

function clearHand(mind: Mind): Answer {
  const [card] = cheapestFirst(mind);
  return card && cardValue(card) === 0 && mind.own.spice >= COMFORTABLE ? { cards: [card] } : PASS;
}

export function shedExcess(mind: Mind): Answer {
  const field = mind.field('cards');
  return field?.type === 'some' ? { cards: cheapestFirst(mind).slice(0, field.min) } : {};
}

export const worldWealth: Know = {
  decisions: {
    'homeworlds.share-income': (mind) => (mind.own.spice >= COMFORTABLE ? { amount: 1 } : PASS),
    'giedi-prime.bonus-taker': (mind) => ({ faction: mind.me }),
    'kaitain.discard': clearHand,
    'tupile.excess': shedExcess,
    'richese-world.cache-terms': () => ({ method: 'silent' }),
    'richese-world.cache-card': (mind): Answer => {
      const cards = mind.options('card');
      return cards.length > 0 ? { card: mind.chance.pick(cards) } : {};
    },
  },
  offers: {
    'tupile.inquiry': (mind) => ({
      faction: mind.chance.pick(mind.options('faction')),
      count: mind.chance.pick(['weapon', 'defense']),
    }),
  },
};
