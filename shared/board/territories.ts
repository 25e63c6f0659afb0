export type TerritoryId = string;
/** A location is a site that is entered and shared as a stronghold is, without being one (DIS-23, DIS-24). */
export type Terrain = 'sand' | 'rock' | 'stronghold' | 'location' | 'polar' | 'world';

export interface TerritoryFacts {
  id: TerritoryId;
  name: string;
  terrain: Terrain;
  /** Sheltered from the storm only while the Shield Wall stands. */
  behindShieldWall?: true;
}

export const TERRITORY_FACTS: readonly TerritoryFacts[] = [
  { id: 'arrakeen', name: 'Arrakeen', terrain: 'stronghold', behindShieldWall: true },
  { id: 'arsunt', name: 'Arsunt', terrain: 'sand' },
  { id: 'basin', name: 'Basin', terrain: 'sand' },
  { id: 'bight-of-the-cliff', name: 'Bight of the Cliff', terrain: 'sand' },
  { id: 'broken-land', name: 'Broken Land', terrain: 'sand' },
  { id: 'carthag', name: 'Carthag', terrain: 'stronghold', behindShieldWall: true },
  { id: 'cielago-depression', name: 'Cielago Depression', terrain: 'sand' },
  { id: 'cielago-east', name: 'Cielago East', terrain: 'sand' },
  { id: 'cielago-north', name: 'Cielago North', terrain: 'sand' },
  { id: 'cielago-south', name: 'Cielago South', terrain: 'sand' },
  { id: 'cielago-west', name: 'Cielago West', terrain: 'sand' },
  { id: 'false-wall-east', name: 'False Wall East', terrain: 'rock' },
  { id: 'false-wall-south', name: 'False Wall South', terrain: 'rock' },
  { id: 'false-wall-west', name: 'False Wall West', terrain: 'rock' },
  { id: 'funeral-plain', name: 'Funeral Plain', terrain: 'sand' },
  { id: 'gara-kulon', name: 'Gara Kulon', terrain: 'sand' },
  { id: 'habbanya-erg', name: 'Habbanya Erg', terrain: 'sand' },
  { id: 'habbanya-ridge-flat', name: 'Habbanya Ridge Flat', terrain: 'sand' },
  { id: 'habbanya-sietch', name: 'Habbanya Sietch', terrain: 'stronghold' },
  { id: 'hagga-basin', name: 'Hagga Basin', terrain: 'sand' },
  { id: 'harg-pass', name: 'Harg Pass', terrain: 'sand' },
  { id: 'hole-in-the-rock', name: 'Hole in the Rock', terrain: 'sand' },
  { id: 'imperial-basin', name: 'Imperial Basin', terrain: 'sand', behindShieldWall: true },
  { id: 'meridian', name: 'Meridian', terrain: 'sand' },
  { id: 'old-gap', name: 'Old Gap', terrain: 'sand' },
  { id: 'pasty-mesa', name: 'Pasty Mesa', terrain: 'rock' },
  { id: 'plastic-basin', name: 'Plastic Basin', terrain: 'rock' },
  { id: 'polar-sink', name: 'Polar Sink', terrain: 'polar' },
  { id: 'red-chasm', name: 'Red Chasm', terrain: 'sand' },
  { id: 'rim-wall-west', name: 'Rim Wall West', terrain: 'rock' },
  { id: 'rock-outcroppings', name: 'Rock Outcroppings', terrain: 'sand' },
  { id: 'shield-wall', name: 'Shield Wall', terrain: 'rock' },
  { id: 'sietch-tabr', name: 'Sietch Tabr', terrain: 'stronghold' },
  { id: 'sihaya-ridge', name: 'Sihaya Ridge', terrain: 'sand' },
  { id: 'south-mesa', name: 'South Mesa', terrain: 'sand' },
  { id: 'the-great-flat', name: 'The Great Flat', terrain: 'sand' },
  { id: 'the-greater-flat', name: 'The Greater Flat', terrain: 'sand' },
  { id: 'the-minor-erg', name: 'The Minor Erg', terrain: 'sand' },
  { id: 'tsimpo', name: 'Tsimpo', terrain: 'sand' },
  { id: 'tueks-sietch', name: "Tuek's Sietch", terrain: 'stronghold' },
  { id: 'wind-pass', name: 'Wind Pass', terrain: 'sand' },
  { id: 'wind-pass-north', name: 'Wind Pass North', terrain: 'sand' },
];
