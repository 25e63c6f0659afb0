import type { SpaceId } from './adjacency.ts';

/** The marked space of each territory card, and the spice that a blow puts there (TRE-21). */
export const SPICE_BLOWS: Readonly<Record<SpaceId, number>> = {
  'broken-land:12': 8,
  'cielago-north:3': 8,
  'cielago-south:2': 12,
  'funeral-plain:15': 6,
  'habbanya-erg:16': 8,
  'habbanya-ridge-flat:18': 10,
  'hagga-basin:13': 6,
  'old-gap:10': 6,
  'red-chasm:7': 8,
  'rock-outcroppings:14': 6,
  'sihaya-ridge:9': 6,
  'south-mesa:5': 10,
  'the-great-flat:15': 10,
  'the-minor-erg:8': 8,
  'wind-pass-north:17': 6,
};
