import { PASS } from '../../../../shared/forms.ts';
import { sendForces } from '../../easy/manoeuvres.ts';
import type { Know } from '../../know.ts';
import { rideAims } from '../faction/fremen.ts';
import { shedExcess } from './world-wealth.ts';

export const discoveries: Know = {
  decisions: {
    'discovery.reveal': () => ({}),
    'discovery.excess': shedExcess,
    // A faction that has an ally could only lose by a Nexus.
    'great-maker.vote': (mind) => (!mind.ally && mind.chance.happens(0.7) ? {} : PASS),
    // Reserves are safe where they are, so only those that are needed ride.
    'great-maker.ride': (mind) => sendForces(mind, {}, rideAims(mind), 0) ?? PASS,
  },
};
