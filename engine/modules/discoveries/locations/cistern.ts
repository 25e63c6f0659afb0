import { type Plugin, USUAL } from '../../../kernel/hooks.ts';
import { plainStep } from '../../../kernel/steps.ts';
import { afterHarvest, collect } from '../../../phases/collection.ts';
import { beneficiaryOf } from '../occupants.ts';

const place = 'cistern';
const amount = 2;

const payIncome = plainStep('discovery.cistern', (game) => {
  const faction = beneficiaryOf(game, place);
  if (!faction) return;
  collect(game, faction, amount);
  game.log('DIS-29', '{faction} gains {amount} spice from the {place}.', { faction, amount, place });
});

/** DIS-29, between the income of strongholds and that of Homeworlds (COL-4). */
export const cistern: Plugin = [afterHarvest.add((game) => game.next(payIncome), USUAL + 0.5)];
