import type { SpaceId } from './board/adjacency.ts';

export const DISCOVERY_KINDS = ['hiereg', 'smuggler'] as const;
export type DiscoveryKind = (typeof DISCOVERY_KINDS)[number];
export const DISCOVERY_KIND_NAMES: Readonly<Record<DiscoveryKind, string>> = { hiereg: 'Hiereg', smuggler: 'Smuggler' };

/** A location's token has the id of the site that it becomes. */
export const LOCATION_IDS = [
  'jacurutu-sietch',
  'cistern',
  'ecological-testing-station',
  'shrine',
  'orgiz-processing-station',
] as const;
export type LocationId = (typeof LOCATION_IDS)[number];

export const DISCOVERY_IDS = [...LOCATION_IDS, 'treachery-card-stash', 'spice-stash', 'ornithopter'] as const;
export type DiscoveryId = (typeof DISCOVERY_IDS)[number];

export function isLocationId(id: string): id is LocationId {
  return LOCATION_IDS.some((location) => location === id);
}

export interface DiscoveryFacts {
  name: string;
  kind: DiscoveryKind;
  rule: string;
  text: string;
}

/** DIS-16. */
export const DISCOVERIES: Readonly<Record<DiscoveryId, DiscoveryFacts>> = {
  'jacurutu-sietch': {
    name: 'Jacurutu Sietch',
    kind: 'hiereg',
    rule: 'DIS-26',
    text: 'A stronghold. The winner of a battle here gains 1 spice for each undialed enemy force that goes to the Tanks.',
  },
  cistern: {
    name: 'Cistern',
    kind: 'hiereg',
    rule: 'DIS-29',
    text: 'Its occupant gains 2 spice in every Spice Collection.',
  },
  'ecological-testing-station': {
    name: 'Ecological Testing Station',
    kind: 'hiereg',
    rule: 'DIS-30',
    text: 'Its occupant may make the storm move 1 sector more or 1 fewer, unless Weather Control is played.',
  },
  shrine: {
    name: 'Shrine',
    kind: 'hiereg',
    rule: 'DIS-32',
    text: 'Its occupants may play Truthtrance as Karama, and Karama as Truthtrance.',
  },
  'orgiz-processing-station': {
    name: 'Orgiz Processing Station',
    kind: 'smuggler',
    rule: 'DIS-33',
    text: 'Its occupant takes 1 spice in each territory where another faction collects spice.',
  },
  'treachery-card-stash': {
    name: 'Treachery Card Stash',
    kind: 'smuggler',
    rule: 'DIS-17',
    text: 'Whoever reveals it draws a Treachery Card, and then discards one if that exceeds its hand limit.',
  },
  'spice-stash': { name: 'Spice Stash', kind: 'smuggler', rule: 'DIS-18', text: 'Whoever reveals it gains 7 spice.' },
  ornithopter: {
    name: 'Ornithopter',
    kind: 'smuggler',
    rule: 'DIS-19',
    text: 'Whoever reveals it keeps it, and may spend it on a later turn to give one move a range of 3.',
  },
};

export interface DiscoveryCard {
  id: string;
  /** The marked space of the territory's ordinary card (DIS-4). */
  spice: SpaceId;
  kind: DiscoveryKind;
  token: SpaceId;
}

/** DIS-2. */
export const DISCOVERY_CARDS: readonly DiscoveryCard[] = [
  { id: 'discovery-hagga-basin', spice: 'hagga-basin:13', kind: 'hiereg', token: 'gara-kulon:8' },
  { id: 'discovery-rock-outcroppings', spice: 'rock-outcroppings:14', kind: 'hiereg', token: 'meridian:1' },
  { id: 'discovery-sihaya-ridge', spice: 'sihaya-ridge:9', kind: 'hiereg', token: 'cielago-east:3' },
  { id: 'discovery-wind-pass-north', spice: 'wind-pass-north:17', kind: 'smuggler', token: 'plastic-basin:13' },
  { id: 'discovery-funeral-plain', spice: 'funeral-plain:15', kind: 'smuggler', token: 'pasty-mesa:7' },
  { id: 'discovery-old-gap', spice: 'old-gap:10', kind: 'smuggler', token: 'false-wall-west:17' },
];
