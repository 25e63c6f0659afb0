import type { FactionId } from '../../../../shared/factions.ts';
import type { WorldId } from '../../../../shared/worlds.ts';
import type { Game } from '../../../kernel/game.ts';
import { EARLY, type Plugin } from '../../../kernel/hooks.ts';
import { freeRate } from '../../../phases/revival/allowance.ts';
import { revivalGranted } from '../../../phases/revival/forces.ts';
import { isHigh, worldsOfFaction } from '../population.ts';

function lowWorldOf(game: Game, faction: FactionId): WorldId | undefined {
  return worldsOfFaction(game, faction).find((world) => world !== 'salusa-secundus' && !isHigh(game, world));
}

/** The revival half of HOM-10, and HOM-11. */
export const lowRevival: Plugin = [
  // After the Fremen's grant, and before Recruits (REV-6).
  freeRate.add((game, rate, faction) => (lowWorldOf(game, faction) ? rate + 1 : rate), EARLY + 1),
  revivalGranted.add((game, { faction, free }) => {
    const place = free.length > 0 && lowWorldOf(game, faction);
    if (place)
      game.log('HOM-10', '{place} is low, so {faction} has 1 more free revival.', { faction, place, use: 'revival' });
  }),
];
