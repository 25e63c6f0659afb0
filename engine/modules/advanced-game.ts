import { occupies } from '../core/occupancy.ts';
import { BANK, transferSpice } from '../core/spice.ts';
import { EARLY, type Plugin } from '../kernel/hooks.ts';
import { plainStep } from '../kernel/steps.ts';
import { needsSupport } from '../phases/battle/strength.ts';
import { afterHarvest } from '../phases/collection.ts';
import { blowsATurn } from '../phases/spice-deck.ts';

const INCOME = { arrakeen: 2, carthag: 2, 'tueks-sietch': 1 };

const strongholdIncome = plainStep('collection.strongholds', (game) => {
  for (const faction of game.order) {
    for (const [place, amount] of Object.entries(INCOME)) {
      if (!occupies(game, faction, game.board.territory(place))) continue;
      transferSpice(game, BANK, faction, amount);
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
