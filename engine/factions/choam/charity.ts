import { BANK, transferSpice } from '../../core/spice.ts';
import { EARLY, type Plugin } from '../../kernel/hooks.ts';
import { Power } from '../../kernel/powers.ts';
import { plainStep } from '../../kernel/steps.ts';
import { almoner, charityPowers, payCharityBonuses, scaledCharity } from '../../phases/charity.ts';
import { CHOAM } from './sheet.ts';

const PER_FACTION = 2;

const power = new Power('choam.charity', { name: 'its charity income', rule: 'CHO-36', lasts: 'turn' });

// This is no claim, so it sets off no Tech Token (TEC-6).
const collect = plainStep('choam.charity', (game) => {
  const amount = scaledCharity(game, PER_FACTION * game.order.length);
  transferSpice(game, BANK, CHOAM, amount);
  game.log('CHO-3', '{faction} collects {amount} spice from the bank.', { faction: CHOAM, amount });
  payCharityBonuses(game, CHOAM);
});

/** CHO-3 to CHO-5. */
export const choamCharity: Plugin = [
  power.listedFor(CHOAM),
  charityPowers.add(() => [{ use: power.by(CHOAM), effect: collect }], EARLY),
  almoner.add((game, usual, faction) =>
    faction === CHOAM || power.isCancelled(game) ? usual : { payer: CHOAM, rule: 'CHO-4', shortfallRule: 'CHO-5' },
  ),
];
