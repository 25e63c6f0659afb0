import { TANKS } from '../../../../shared/forces.ts';
import type { Know } from '../../know.ts';

export const ecazCards: Know = {
  offers: {
    recruits: (mind) => (mind.forcesAt(TANKS) >= 5 ? {} : undefined),
  },
};
