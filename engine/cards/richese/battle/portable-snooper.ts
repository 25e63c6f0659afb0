import type { FactionId } from '../../../../shared/factions.ts';
import type { BattlePlan } from '../../../../shared/view.ts';
import { canPlay, mightHold } from '../../../core/treachery.ts';
import type { Game } from '../../../kernel/game.ts';
import type { Plugin } from '../../../kernel/hooks.ts';
import { defineMoment, topics, windowFor } from '../../../kernel/windows.ts';
import { armOf, lastingOrders } from '../../../phases/battle/arms.ts';
import { spentByUse } from '../../../phases/battle/discards.ts';
import { plansRevealed } from '../../../phases/battle/phase.ts';
import { planPromises } from '../../../phases/battle/plan-rules.ts';
import type { PlanRule } from '../../../phases/battle/solver.ts';
import { cardsIn, findSide, planOf, type Side, sideFor, sidesOf } from '../../../phases/battle/state.ts';

const card = 'portable-snooper';
const TITLE = 'A Portable Snooper may be added to a revealed plan';

const lateDefense = defineMoment(card, { title: () => TITLE });

/** A card that merely fills the defense slot makes way, into the free one. */
function withSnooper(plan: BattlePlan): BattlePlan {
  return { ...plan, weapon: plan.weapon ?? plan.defense, defense: card };
}

function wouldBreak(rules: readonly PlanRule[], plan: BattlePlan): boolean {
  return rules.some((rule) => rule.allows(plan) && !rule.allows(withSnooper(plan)));
}

/** RCC-15. */
function hasRoomForIt(game: Game, side: Side): boolean {
  const { leader, weapon, defense } = planOf(side);
  return leader !== null && !(weapon && defense) && !armOf(game, side, 'defense');
}

function mightAdd(game: Game, seat: FactionId): boolean {
  const side = findSide(game, seat);
  if (!side || !hasRoomForIt(game, side) || wouldBreak(lastingOrders.gather(game, seat), planOf(side))) return false;
  const isInSight = sidesOf(game).some((each) => planOf(each).defense === card);
  return !isInSight && mightHold(game, seat, card) && game.faction(seat).hand.length > cardsIn(planOf(side)).length;
}

export const portableSnooper: Plugin = [
  topics.add({ topic: card, title: TITLE, faction: null }),
  plansRevealed.add((game) => game.next(windowFor(lateDefense())), 13.3),
  lateDefense.reaction({
    id: card,
    label: () => 'Portable Snooper: add it to your plan',
    asks: mightAdd,
    able: (game, seat) =>
      canPlay(game, seat, card) && !wouldBreak(planPromises.gather(game, seat), planOf(sideFor(game, seat))),
    form(form) {
      form.note('It saves your leader from a poison weapon, and is discarded even if you win.');
      return null;
    },
    resolve(game, faction) {
      const side = sideFor(game, faction);
      side.plan = withSnooper(planOf(side));
      game.reveal(null, 'RCC-15', '{faction} adds the {card} to its plan.', { faction, card });
    },
  }),
  spentByUse(card),
];
