import { CARDS, type CardId } from '../../../../shared/cards.ts';
import type { Game } from '../../../kernel/game.ts';
import { type Plugin, refuse } from '../../../kernel/hooks.ts';
import { isSpentInBattle } from '../../../phases/battle/discards.ts';
import { plansRevealed } from '../../../phases/battle/phase.ts';
import { FOR_STRENGTH, fitsSlot, isForStrength, planExtras, planLimits } from '../../../phases/battle/plan-rules.ts';
import type { PlanRule } from '../../../phases/battle/solver.ts';
import { planOf, sidesOf } from '../../../phases/battle/state.ts';
import { leaderWith } from '../deck.ts';
import { mayField } from '../position.ts';
import { leaderBonus } from './term.ts';

const skill = 'planetologist';
const BONUS = 2;

function isGreen(card: CardId | null): boolean {
  return card !== null && CARDS[card].role === 'special';
}

/** A Special card that fits the slot anyway may be played either for strength or as itself. */
function onlyThePlanetologist(game: Game): PlanRule {
  const skilled = leaderWith(game, skill);
  return {
    refusal: refuse('SKL-35', 'A Special card in the weapon slot adds strength, and only for the Planetologist.'),
    allows(draft) {
      const { leader, weapon } = draft;
      if (!isForStrength(draft)) return !weapon || fitsSlot.ask(game, false, { card: weapon, slot: 'weapon' });
      return (leader === undefined || leader === skilled) && (weapon === undefined || isGreen(weapon));
    },
  };
}

/** SKL-35 and SKL-36. */
export const planetologistsCard: Plugin = [
  planExtras.add((game, faction) =>
    mayField(game, faction, skill)
      ? [{ name: FOR_STRENGTH, label: `Special card for +${BONUS} strength`, admits: isGreen }]
      : undefined,
  ),
  planLimits.add((game, faction) => (mayField(game, faction, skill) ? [onlyThePlanetologist(game)] : undefined)),
  plansRevealed.add((game) => {
    for (const side of sidesOf(game)) {
      const { weapon: card } = planOf(side);
      if (!card || !isForStrength(planOf(side))) continue;
      const template = 'The {card} of {faction} has no effect of its own, and will be discarded.';
      game.log('SKL-36', template, { faction: side.faction, card });
    }
  }, 11),
  ...leaderBonus(skill, (side) => (isForStrength(planOf(side)) ? BONUS : 0)),
  isSpentInBattle.add(
    (_game, spent, { card, side }) => spent || (isForStrength(planOf(side)) && card === planOf(side).weapon),
  ),
];
