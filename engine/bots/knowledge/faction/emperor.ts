import type { Answer } from '../../../../shared/forms.ts';
import type { Know } from '../../know.ts';
import { takeForces } from '../../mind.ts';
import { sizeOf } from '../../strategy/armies.ts';
import type { Reading } from '../../strategy/battle/reading.ts';
import { surplus } from '../../strategy/funds.ts';
import type { Strategist } from '../../strategy/strategist.ts';
import { bestRevival, whenFighting } from '../card/base.ts';

const LEAST_GIFT = 3;

/** Sardaukar are ordinary against Fremen (EMP-6). */
function readSardaukar(_mind: Strategist, { own, foe }: Reading): void {
  const [emperor, other] = own.faction === 'emperor' ? [own, foe] : [foe, own];
  if (emperor.faction === 'emperor' && other.faction === 'fremen')
    emperor.army = { plain: sizeOf(emperor.army), starred: 0 };
}

/** A gift can support a battle, as a pledge cannot. It is made in Revival, when the auctions have paid. */
function gift(mind: Strategist): Answer | undefined {
  const amount = mind.seat.decision?.kind === 'revival.ready' ? surplus(mind) : 0;
  return amount >= LEAST_GIFT ? { amount } : undefined;
}

function reviveAlly(mind: Strategist): Answer | undefined {
  const field = mind.forcesField();
  const count = Math.floor(surplus(mind) / 2);
  return field && count > 0 ? { forces: takeForces(field, count) } : undefined;
}

export const emperor: Know = {
  factions: { emperor: { purse: 16, rebate: 0.4 } },
  reads: { battle: readSardaukar },
  planned: { offers: { 'emperor.gift': gift, 'emperor.ally-revival': reviveAlly } },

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
