import { karamaAttempts } from '../../../cards/karama/attempt.ts';
import type { Kit } from '../../../kit.ts';
import { baliset } from './baliset.ts';
import { shownCards } from './effect.ts';
import { jubbaCloak } from './jubba-cloak.ts';
import { kullWahad } from './kull-wahad.ts';
import { kulon } from './kulon.ts';
import { laLaLa } from './la-la-la.ts';
import { tripToGamont } from './trip-to-gamont.ts';

export const worthlessPowers: Kit = {
  always: [shownCards, baliset, jubbaCloak, karamaAttempts, kullWahad, kulon, laLaLa, tripToGamont],
};
