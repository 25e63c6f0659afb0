import type { Territory } from '../../shared/board/index.ts';
import { STRONGHOLD_INCOME } from '../../shared/board/index.ts';
import type { FactionId } from '../../shared/factions.ts';
import { occupies } from '../core/occupancy.ts';
import type { Game } from '../kernel/game.ts';
import { EARLY, type Plugin, Query } from '../kernel/hooks.ts';
import { plainStep } from '../kernel/steps.ts';
import { needsSupport } from '../phases/battle/strength.ts';
import { afterHarvest, collect } from '../phases/collection.ts';
import { blowsATurn } from '../phases/spice-deck.ts';

/** Whether a faction gets a stronghold's income. It starts as whether it occupies it. */
export const earnsIncome = new Query<boolean, { faction: FactionId; stronghold: Territory }>();

export function payingStrongholds(game: Game): Territory[] {
  return Object.keys(STRONGHOLD_INCOME).map((place) => game.board.territory(place));
}

const strongholdIncome = plainStep('collection.strongholds', (game) => {
  for (const faction of game.order) {
    for (const [place, amount] of Object.entries(STRONGHOLD_INCOME)) {
      const stronghold = game.board.territory(place);
      if (!earnsIncome.ask(game, occupies(game, faction, stronghold), { faction, stronghold })) continue;
      collect(game, faction, amount);
      game.log('COL-2', '{faction} gains {amount} spice from {place}.', { faction, amount, place });
    }
  }
});

/** What the Advanced game changes for everyone: BLO-6, BAT-21 and COL-2. */
export const advancedGame: Plugin = [
  blowsATurn.add(() => 2),
  needsSupport.add(() => true, EARLY),
  afterHarvest.add((game) => game.next(strongholdIncome)),
];
