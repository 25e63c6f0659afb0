export const CLASSIC_FACTIONS = ['atreides', 'bene-gesserit', 'emperor', 'fremen', 'guild', 'harkonnen'] as const;
export const FACTION_IDS = [...CLASSIC_FACTIONS, 'ixians', 'tleilaxu', 'choam', 'richese', 'ecaz', 'moritani'] as const;
export type FactionId = (typeof FACTION_IDS)[number];

export interface FactionFacts {
  name: string;
  /** One line for someone choosing a faction. */
  summary: string;
  /** What its traitor cards are called, if not traitors. */
  traitors?: string;
}

export const FACTIONS: Readonly<Record<FactionId, FactionFacts>> = {
  atreides: {
    name: 'Atreides',
    summary: 'Sees the cards on auction, the next spice blow and one part of an enemy battle plan.',
  },
  'bene-gesserit': {
    name: 'Bene Gesserit',
    summary: 'Commands opponents with the Voice, follows their shipments, and wins by foretelling the winner.',
  },
  emperor: { name: 'Emperor', summary: 'Is paid for every treachery card that the others buy.' },
  fremen: { name: 'Fremen', summary: 'Arrives free from the deep desert, moves fast and rides the worms.' },
  guild: {
    name: 'Spacing Guild',
    summary: 'Is paid for every shipment, ships at half price, and wins if nobody else does.',
  },
  harkonnen: { name: 'Harkonnen', summary: 'Keeps four traitors and draws a free card with each one it buys.' },
  ixians: {
    name: 'Ixians',
    summary: 'Fields cyborgs, picks through the cards for auction, and holds a stronghold that moves.',
  },
  tleilaxu: {
    name: 'Tleilaxu',
    summary: "Is paid for every revival, and replaces a battle's winners with Face Dancers.",
    traitors: 'Face Dancers',
  },
  choam: {
    name: 'CHOAM',
    summary: 'Runs the charity, sells its spare cards, and finds a use for every Worthless one.',
  },
  richese: {
    name: 'Richese',
    summary: 'Auctions a cache of its own inventions, and hides its numbers under No-Fields.',
  },
  ecaz: { name: 'Ecaz', summary: 'Posts Ambassadors in the strongholds, and shares ground and battles with its ally.' },
  moritani: { name: 'Moritani', summary: 'Lays hidden Terror in the strongholds, and turns its victims into allies.' },
};

export function isFactionId(id: string): id is FactionId {
  return Object.hasOwn(FACTIONS, id);
}

export function factionName(id: FactionId): string {
  return FACTIONS[id].name;
}
