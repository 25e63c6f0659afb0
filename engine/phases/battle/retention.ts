import type { Plugin } from '../../kernel/hooks.ts';
import { plainStep } from '../../kernel/steps.ts';
import { discardPlayed, undecidedCards } from './discards.ts';
import { afterBattle } from './phase.ts';
import { sidesOf } from './state.ts';

const discardTheRest = plainStep('battle.unretained', (game) => {
  for (const side of sidesOf(game)) discardPlayed(game, side, undecidedCards(game, side), 'BAT-19');
});

/** Goes with any power that says `mayRetain`. It offers its choice at 7 in `afterBattle`, and what is left then goes. */
export const retention: Plugin = [afterBattle.add((game) => game.next(discardTheRest), 7.1)];
