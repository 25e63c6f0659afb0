import { danceGuard } from '../../../factions/tleilaxu/face-dance.ts';
import { type Plugin, refuse } from '../../../kernel/hooks.ts';
import { occupiersOf } from '../occupation.ts';
import { battleWorld } from './home-ground.ts';

/** TLE-15. */
export const faceDanceLimits: Plugin = [
  danceGuard.add((game, winner) => {
    if ((battleWorld(game) ?? 'tleilax') !== 'tleilax')
      return refuse('HOM-22', "No Face Dancer may be revealed on another faction's Homeworld.");
    return occupiersOf(game, 'tleilax').includes(winner)
      ? refuse('HOM-57', 'No Face Dancer may be revealed against the Occupier of Tleilax or its ally.')
      : undefined;
  }),
];
