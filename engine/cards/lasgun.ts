import { inDeck } from '../core/treachery.ts';
import type { Plugin } from '../kernel/hooks.ts';
import { armOf, hasShield, isWielded } from '../phases/battle/arms.ts';
import { explodes, killerOf } from '../phases/battle/judge.ts';
import { opponentOf, sidesOf } from '../phases/battle/state.ts';

/** TRE-4, BAT-15. */
export const lasgun: Plugin = [
  inDeck('lasgun'),
  killerOf.add((game, killer, side) =>
    armOf(game, opponentOf(game, side), 'weapon') === 'lasgun' ? 'lasgun' : killer,
  ),
  explodes.add(
    (game, explosion) =>
      explosion || (isWielded(game, 'lasgun') && sidesOf(game).some((side) => hasShield(game, side))),
  ),
];
