import { CARDS } from '../../../shared/cards.ts';
import { inDeck } from '../../core/treachery.ts';
import type { Game } from '../../kernel/game.ts';
import type { Plugin } from '../../kernel/hooks.ts';
import { isSpentInBattle } from '../../phases/battle/discards.ts';
import { leaderDies, leadersAdd, paysBounty } from '../../phases/battle/judge.ts';
import { isSoleCaller, planOf, sidesOf } from '../../phases/battle/state.ts';

const card = 'artillery-strike';

function isPlayed(game: Game): boolean {
  return sidesOf(game).some((side) => planOf(side).weapon === card);
}

/** IXC-7 to IXC-9. */
export const artilleryStrike: Plugin = [
  inDeck(card),
  leaderDies.add((game, dies, side) => {
    const { defense } = planOf(side);
    return dies || (isPlayed(game) && !(defense && CARDS[defense].shield));
  }),
  leadersAdd.add((game, add) => add && !isPlayed(game)),
  paysBounty.add((game, pays) => pays && !isPlayed(game)),
  isSpentInBattle.add((game, spent, played) => spent || (played.card === card && !isSoleCaller(game, played.side))),
];
