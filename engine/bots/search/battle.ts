import type { Action } from '../../../shared/forms.ts';
import { bestPlan, rankPlans } from '../strategy/battle/index.ts';
import { expectedPlans, type FoePlan, type Reading, readBattle } from '../strategy/battle/reading.ts';
import { strategist } from '../strategy/index.ts';
import type { Strategist } from '../strategy/strategist.ts';
import { HARD } from '../strategy/weights.ts';
import { legalised } from '../tactics.ts';
import { affordable } from './budget.ts';

const WORLDS = 100;
/** The foe may not think as `hard` does, so this much weight stays with the rules of thumb. */
const DOUBT = 0.1;

/** The plan that the foe would make in one imagined world. */
function imaginedPlan(mind: Strategist, { foe }: Reading): Omit<FoePlan, 'chance'>[] {
  const seat = mind.seat.imagine(mind.chance).seat(foe.faction);
  const rival = strategist(seat, mind.chance, HARD);
  const reading = seat.decision?.kind === 'battle.plan' ? readBattle(rival) : undefined;
  const [plan] = reading ? rankPlans(rival, reading, expectedPlans(rival, reading)) : [];
  if (!plan) return [];
  const { leader, weapon, defense, commitment } = plan;
  const bonus = reading?.knacks.reduce((sum, bonusOf) => sum + bonusOf(plan), 0) ?? 0;
  return [{ leader, weapon, defense, bonus, dials: [{ dial: commitment.dial, chance: 1 }] }];
}

/** The best answer to the plans that the foe would make, over the hands, traitors and spice that it may have. */
export function searchPlan(mind: Strategist): Action | undefined {
  const reading = readBattle(mind);
  if (!reading) return undefined;
  const imagined = Array.from({ length: affordable(mind, WORLDS) }, () => imaginedPlan(mind, reading)).flat();
  const doubt = imagined.length > 0 ? DOUBT : 1;
  const answer = bestPlan(mind, reading, [
    ...imagined.map((plan) => ({ ...plan, chance: (1 - doubt) / imagined.length })),
    ...expectedPlans(mind, reading).map((plan) => ({ ...plan, chance: plan.chance * doubt })),
  ]);
  return { seat: mind.me, decision: mind.id, answer: legalised(mind, answer) };
}
