import { DISCOVERIES, LOCATION_IDS } from '../discoveries.ts';
import type { SpaceId } from './adjacency.ts';
import type { TerritoryFacts } from './territories.ts';

export const MOBILE_STRONGHOLD = 'hidden-mobile-stronghold';

/** Territories that are not printed on the board. Each is one space, with the territory's own id. */
export const SITE_FACTS: readonly TerritoryFacts[] = [
  { id: MOBILE_STRONGHOLD, name: 'Hidden Mobile Stronghold', terrain: 'stronghold' },
  ...LOCATION_IDS.map(
    (id): TerritoryFacts => ({
      id,
      name: DISCOVERIES[id].name,
      terrain: id === 'jacurutu-sietch' ? 'stronghold' : 'location',
    }),
  ),
];

export interface Site {
  id: string;
  /** The one space it is adjacent to, and whose sector it shares. Null while it is off the board. */
  at: SpaceId | null;
}
