import { POLAR_SINK } from '../../../../shared/board/index.ts';
import { freeForceGuard, largerEscort } from '../../../factions/bene-gesserit/spiritual-advisor.ts';
import { type Plugin, refuse } from '../../../kernel/hooks.ts';
import { isPenalised } from '../occupation.ts';
import { isHigh } from '../population.ts';

const WORLD = 'wallach-ix';
const NO_ADVISORS = refuse('HOM-49', 'Wallach IX is low or occupied, so no spiritual advisor is sent.');

/** HOM-48 and HOM-49. */
export const wallachAdvisors: Plugin = [
  largerEscort.add((game, usual, place) =>
    place === POLAR_SINK && isHigh(game, WORLD) ? { most: 2, rule: 'HOM-48' } : usual,
  ),
  freeForceGuard.add((game) => (isPenalised(game, WORLD) ? NO_ADVISORS : undefined)),
];
