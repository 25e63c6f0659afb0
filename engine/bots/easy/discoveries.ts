import { PASS } from '../../../shared/forms.ts';
import { ride } from './classic.ts';
import type { Know } from './mind.ts';
import { shedExcess } from './world-wealth.ts';

export const discoveries: Know = {
  decisions: {
    'discovery.reveal': () => ({}),
    'discovery.excess': shedExcess,
    // A faction that has an ally could only lose by a Nexus.
    'great-maker.vote': (mind) => (!mind.ally && mind.chance.happens(0.7) ? {} : PASS),
    'great-maker.ride': ride,
  },
};
