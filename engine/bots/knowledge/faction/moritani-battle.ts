import type { Know } from '../../know.ts';
import { best, strengthOf } from '../../mind.ts';
import { bestCard, cardValue } from '../card/base.ts';

export const moritaniBattle: Know = {
  decisions: {
    'moritani.assassinate': (mind) => {
      const leader = best(mind.options('leader'), strengthOf);
      return leader ? { leader } : undefined;
    },
    'moritani.retention': (mind) => bestCard(mind, {}, 0),
    // The winner loses its good cards, and is left with the Worthless ones.
    'moritani.dictate': (mind) => {
      const cards = mind.options('cards');
      return { cards, ...Object.fromEntries(cards.map((card) => [card, cardValue(card) > 0 ? 'discard' : 'keep'])) };
    },
  },
  reactions: {
    'moritani.special': ({ table: { battle }, me }) => {
      const { plan } = (battle?.aggressor.faction === me ? battle.defender : battle?.aggressor) ?? {};
      return [plan?.weapon, plan?.defense].some((card) => card && cardValue(card) > 0) ? {} : undefined;
    },
  },
};
