import { PASS } from '../../../../shared/forms.ts';
import type { Know } from '../../know.ts';
import { actorOf } from '../card/base.ts';

export const guild: Know = {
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
