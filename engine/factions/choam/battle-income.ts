import { shareOf } from '../../core/payments.ts';
import { BANK, transferSpice } from '../../core/spice.ts';
import type { Plugin } from '../../kernel/hooks.ts';
import { Mark } from '../../kernel/marks.ts';
import { Power, usePower } from '../../kernel/powers.ts';
import { plainStep } from '../../kernel/steps.ts';
import { afterBattle } from '../../phases/battle/phase.ts';
import { supportPaid } from '../../phases/battle/settle.ts';
import { sidesOf } from '../../phases/battle/state.ts';
import { CHOAM } from './sheet.ts';

const power = new Power('choam.battle-income', { name: 'its income from this battle', rule: 'CHO-36', lasts: 'use' });
/** The bank takes the support as it is paid, and passes this much on at step 8 of CAL-1. */
const due = new Mark('choam-battle-income', 'battle');

const collect = plainStep('choam.battle-income', (game) => {
  const amount = due.count(game);
  transferSpice(game, BANK, CHOAM, amount);
  game.log('CHO-25', '{faction} gains {amount} spice from the support paid.', { faction: CHOAM, amount });
});

/** CHO-25 and CHO-26. */
export const battleIncome: Plugin = [
  power.listedFor(CHOAM),
  supportPaid.add((game, bill) => {
    if (bill.buyer === CHOAM) return;
    due.add(game, undefined, Math.floor((bill.fromBank + bill.amount - shareOf(game, bill, CHOAM)) / 2));
  }),
  afterBattle.add((game) => {
    if (!due.isSet(game) || sidesOf(game).some((side) => side.callsTraitor)) return;
    usePower(game, power.by(CHOAM, { detail: `${due.count(game)} spice` }), collect);
  }, 8),
];
