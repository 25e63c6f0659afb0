import { holds } from '../../../cards/ecaz/slot-card.ts';
import { type Plugin, refuse } from '../../../kernel/hooks.ts';
import { planLimits } from '../../../phases/battle/plan-rules.ts';
import type { PlanRule } from '../../../phases/battle/solver.ts';
import { isAtHome } from './home-ground.ts';

const NOWHERE_TO_GO: PlanRule = {
  refusal: refuse('HAW-3', 'Harass & Withdraw cannot be played on your own Homeworld.'),
  allows: (draft) => !holds(draft, 'harass-and-withdraw'),
};

/** HOM-26. */
export const noWithdrawalAtHome: Plugin = [
  planLimits.add((game, faction) => (isAtHome(game, faction) ? [NOWHERE_TO_GO] : undefined)),
];
