import { countOf } from '../../../../shared/forces.ts';
import { WORLDS } from '../../../../shared/worlds.ts';
import { deadForces, forcesBought, reviveForces } from '../../../core/tanks.ts';
import { travelGuard } from '../../../factions/ixians/mobile-stronghold.ts';
import { IXIANS } from '../../../factions/ixians/sheet.ts';
import { firstOf } from '../../../kernel/form.ts';
import { type Plugin, refuse } from '../../../kernel/hooks.ts';
import { isPenalised } from '../occupation.ts';
import { populationOf } from '../population.ts';

const WORLD = 'ix';
const SUBOIDS_A_CYBORG = 2;
const GROUNDED = refuse('HOM-52', 'Ix is low or occupied, so the Hidden Mobile Stronghold cannot move.');

/** HOM-51, HOM-52 and HOM-54. */
export const ixPowers: Plugin = [
  forcesBought.add((game, { group, paid }) => {
    const cyborgs = countOf(paid.filter(({ kind }) => kind === 'cyborg'));
    // The side that counts is the one that showed before the group came home (HOM-3).
    if (cyborgs === 0 || populationOf(game, WORLD) - countOf(group) < WORLDS[WORLD].highFrom) return;
    const dead = deadForces(game, IXIANS).filter(({ kind }) => kind === 'suboid');
    if (dead.length > 0) reviveForces(game, IXIANS, firstOf(dead, cyborgs * SUBOIDS_A_CYBORG), 'HOM-51');
  }),
  travelGuard.add((game) => (isPenalised(game, WORLD) ? GROUNDED : undefined)),
];
