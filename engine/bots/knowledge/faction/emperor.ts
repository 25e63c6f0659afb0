import type { Know } from '../../know.ts';
import { takeForces } from '../../mind.ts';
import { bestRevival, whenFighting } from '../card/base.ts';

export const emperor: Know = {
  offers: {
    'emperor.ally-revival': (mind) => {
      const field = mind.own.spice >= 14 ? mind.forcesField() : undefined;
      return field && { forces: takeForces(field, field.max) };
    },
    'emperor.gift': (mind) =>
      mind.seat.decision?.kind === 'charity.claim' && mind.own.spice >= 25 ? { amount: 6 } : undefined,
    'emperor.special': (mind) => bestRevival(mind, 5),
  },
  reactions: {
    'cancel:emperor.sardaukar': whenFighting('emperor'),
  },
};
