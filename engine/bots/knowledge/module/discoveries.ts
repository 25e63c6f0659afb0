import { PASS } from '../../../../shared/forms.ts';
import { sendForces } from '../../easy/manoeuvres.ts';
import { holdsDiscovery } from '../../easy/places.ts';
import type { Know } from '../../know.ts';
import { rideAims } from '../faction/fremen.ts';
import { shedExcess } from './world-wealth.ts';

/** The worth of standing on a token or in a location. */
const DISCOVERY = 4;

export const discoveries: Know = {
  reads: {
    ground(mind, ground) {
      if (ground.territory.terrain === 'location' || holdsDiscovery(mind, ground.id)) ground.prize += DISCOVERY;
    },
  },

  decisions: {
    'discovery.reveal': () => ({}),
    'discovery.excess': shedExcess,
    // A faction that has an ally could only lose by a Nexus.
    'great-maker.vote': (mind) => (!mind.ally && mind.chance.happens(0.7) ? {} : PASS),
    // Reserves are safe where they are, so only those that are needed ride.
    'great-maker.ride': (mind) => sendForces(mind, {}, rideAims(mind), 0) ?? PASS,
  },
};
