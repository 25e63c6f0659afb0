import { occupies } from '../../../core/occupancy.ts';
import type { Plugin } from '../../../kernel/hooks.ts';
import { leaderCounts } from '../../../phases/battle/judge.ts';
import { opponentOf } from '../../../phases/battle/state.ts';
import { hasBattleEffect } from '../effects.ts';
import { skillTerm } from './term.ts';

/** SKL-23 and SKL-11. */
export const bureaucratPenalty: Plugin = skillTerm('bureaucrat', (game, side) => {
  const foe = opponentOf(game, side);
  if (!hasBattleEffect(game, foe, 'bureaucrat') || !leaderCounts(game, foe)) return 0;
  return -game.board.strongholds.filter((stronghold) => occupies(game, side.faction, stronghold)).length;
});
