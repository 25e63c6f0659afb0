import { CARDS } from '../../shared/cards.ts';
import { inDeck } from '../core/treachery.ts';
import type { Plugin } from '../kernel/hooks.ts';
import { explodes, leaderDies } from '../phases/battle/judge.ts';
import { opponentOf, planOf, sidesOf } from '../phases/battle/state.ts';

/** TRE-4, BAT-15. */
export const lasgun: Plugin = [
  inDeck('lasgun'),
  leaderDies.add((game, dies, side) => dies || planOf(opponentOf(game, side)).weapon === 'lasgun'),
  explodes.add((game, explosion) => {
    const plans = sidesOf(game).map(planOf);
    return (
      explosion ||
      (plans.some((plan) => plan.weapon === 'lasgun') &&
        plans.some((plan) => plan.defense && CARDS[plan.defense].shield))
    );
  }),
];
