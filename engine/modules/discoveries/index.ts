import { joinKits, type Kit } from '../../kit.ts';
import { locationArrival } from './arrival.ts';
import { discoveryCards } from './cards.ts';
import { greatMaker } from './great-maker.ts';
import { locations } from './locations/index.ts';
import { ornithopterToken } from './ornithopter.ts';
import { revealing } from './reveal.ts';
import { shrine } from './shrine.ts';
import { tokens } from './tokens.ts';

export const discoveries: Kit = joinKits(
  { always: [tokens, discoveryCards, revealing, ornithopterToken, shrine, locationArrival] },
  greatMaker,
  locations,
);
