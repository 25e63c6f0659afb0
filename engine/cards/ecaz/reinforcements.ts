import type { FactionId } from '../../../shared/factions.ts';
import { countOf, RESERVES, type Stack, starredFirst, troopsOf } from '../../../shared/forces.ts';
import { troopsName } from '../../../shared/names.ts';
import { forcesAt, forcesIn, isToken, killForces } from '../../core/forces.ts';
import { firstOf } from '../../kernel/form.ts';
import type { Game } from '../../kernel/game.ts';
import { invariants, type Plugin, refuse } from '../../kernel/hooks.ts';
import { Mark } from '../../kernel/marks.ts';
import { pending } from '../../kernel/steps.ts';
import { totalTerms } from '../../phases/battle/judge.ts';
import { resultKnown } from '../../phases/battle/phase.ts';
import { planLimits, planNotes } from '../../phases/battle/plan-rules.ts';
import type { PlanRule } from '../../phases/battle/solver.ts';
import { battlefield, battles, fightersOf, planOf } from '../../phases/battle/state.ts';
import { holds, playerOf, slotCard } from './slot-card.ts';

const card = 'reinforcements';
const BONUS = 2;
const COST = 3;
const paid = new Mark('reinforcements-paid', 'battle');

/** Ordinary reserves go first (REI-17). */
function costTo(game: Game, faction: FactionId): Stack[] {
  return firstOf(starredFirst(forcesAt(game, RESERVES, faction)).reverse(), COST);
}

/** The reserves that are not needed to fill a face-down token in this battle (REI-23). */
function spareReserves(game: Game, faction: FactionId): number {
  const present = forcesIn(game, battlefield(game), faction);
  const toCome = present.some(isToken)
    ? countOf(fightersOf(game, faction)) - countOf(present.filter((stack) => !isToken(stack)))
    : 0;
  return countOf(forcesAt(game, RESERVES, faction)) - toCome;
}

const ONE_OR_THE_OTHER: PlanRule = {
  refusal: refuse('REI-3', 'Reinforcements and Harass & Withdraw cannot share a plan.'),
  allows: (draft) => !holds(draft, card) || !holds(draft, 'harass-and-withdraw'),
};

function needsReserves(game: Game, faction: FactionId): PlanRule {
  const reserves = spareReserves(game, faction);
  const isFilling = reserves < countOf(forcesAt(game, RESERVES, faction));
  return {
    refusal: refuse(
      isFilling ? 'REI-23' : 'REI-12',
      `Reinforcements needs ${COST} forces in reserves, and you have ${reserves}${isFilling ? ' once your token is filled' : ''}.`,
    ),
    allows: (draft) => reserves >= COST || !holds(draft, card),
  };
}

export const reinforcements: Plugin = [
  ...slotCard(card),
  planLimits.add((game, faction) =>
    game.faction(faction).hand.includes(card) ? [ONE_OR_THE_OTHER, needsReserves(game, faction)] : undefined,
  ),
  planNotes.add((game, { faction }) => {
    if (!game.faction(faction).hand.includes(card) || spareReserves(game, faction) < COST) return undefined;
    const cost = costTo(game, faction);
    return [
      `Reinforcements adds ${BONUS}, and sends ${troopsName(troopsOf(cost))} from your reserves to the Tanks whatever happens.`,
    ];
  }),
  totalTerms.add((_game, side) =>
    holds(planOf(side), card) ? [{ label: 'Reinforcements', amount: BONUS }] : undefined,
  ),
  resultKnown.add((game) => {
    const side = playerOf(game, card);
    if (!side) return;
    paid.add(game);
    killForces(game, costTo(game, side.faction), RESERVES, 'battle', 'REI-13');
  }),
  invariants.add((game) => {
    const stage = battles(game).current?.stage;
    const isOwed = stage !== undefined && stage !== 'planning' && playerOf(game, card) !== undefined;
    const settled = paid.count(game) + (isOwed ? pending(game, resultKnown.step) : 0);
    return settled === Number(isOwed) ? [] : ['Reinforcements would not be paid for exactly once.'];
  }),
];
