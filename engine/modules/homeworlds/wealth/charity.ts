import type { Plugin } from '../../../kernel/hooks.ts';
import { charityBonuses } from '../../../phases/charity.ts';
import { isHigh, worldsOfFaction } from '../population.ts';

/** The charity half of HOM-10. Occupation does not change it (HOM-29). */
export const lowCharity: Plugin = [
  charityBonuses.add((game, faction) =>
    worldsOfFaction(game, faction)
      .filter((world) => world !== 'salusa-secundus' && !isHigh(game, world))
      .map((place) => ({ amount: 1, place, rule: 'HOM-10' })),
  ),
];
