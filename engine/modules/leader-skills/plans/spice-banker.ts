import { SKILLS } from '../../../../shared/skills.ts';
import { pay } from '../../../core/payments.ts';
import { type Plugin, refuse } from '../../../kernel/hooks.ts';
import { planExtras, planLimits } from '../../../phases/battle/plan-rules.ts';
import { supportPaid } from '../../../phases/battle/settle.ts';
import { planOf, type Side, sideFor } from '../../../phases/battle/state.ts';
import { leaderWith } from '../deck.ts';
import { mayField } from '../position.ts';
import { leaderBonus } from './term.ts';

const skill = 'spice-banker';
const MOST = 3;

function addedBy(side: Side): number {
  return planOf(side).extras[skill] ?? 0;
}

/** SKL-25 and SKL-26. */
export const bankersSpice: Plugin = [
  planExtras.add((game, faction) =>
    mayField(game, faction, skill) ? [{ name: skill, label: `${SKILLS[skill].name}'s spice`, most: MOST }] : undefined,
  ),
  planLimits.add((game, faction) => {
    if (!mayField(game, faction, skill)) return undefined;
    const banker = leaderWith(game, skill);
    return [
      {
        refusal: refuse('SKL-25', 'Only the Spice Banker gains strength from spice.'),
        allows: ({ leader, extras }) => !extras[skill] || leader === undefined || leader === banker,
      },
    ];
  }),
  ...leaderBonus(skill, addedBy),
  // A sole caller pays no support, and so keeps this too.
  supportPaid.add((game, { buyer }) => {
    const amount = addedBy(sideFor(game, buyer));
    if (amount > 0) pay(game, { purpose: 'other', buyer, amount, fromAlly: 0, rule: 'SKL-26' });
  }),
];
