import { PASS } from '../../../../shared/forms.ts';
import type { Know } from '../../know.ts';
import { actorOf } from '../card/base.ts';

export const guild: Know = {
  factions: {
    guild: {
      shipRate: 0.5,
      allyShipRate: 0.5,
      crossShips: true,
      purse: 14,
      partner: 20,
      advanced: { movesLast: true },
    },
  },
  reads: { heir: (mind) => mind.faction('guild') && { faction: 'guild', rank: 1, usual: 1, chance: () => 1 } },
  // The last to ship sees where everyone else has gone, and cannot be answered.
  planned: { decisions: { 'guild.when': () => PASS } },

  decisions: {
    'guild.when': (mind) => (mind.lacking(mind.me) > 1 && mind.chance.happens(0.3) ? {} : PASS),
  },
  reactions: {
    'guild.special': (mind) => {
      const shipper = actorOf(mind, 'shipment');
      return shipper && !mind.isFriend(shipper) && mind.lacking(shipper) <= 1 ? {} : undefined;
    },
  },
};
