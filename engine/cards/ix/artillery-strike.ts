import { inDeck } from '../../core/treachery.ts';
import type { Plugin } from '../../kernel/hooks.ts';
import { hasShield, isWielded } from '../../phases/battle/arms.ts';
import { spentByUse } from '../../phases/battle/discards.ts';
import { killerOf, leadersAdd, paysBounty } from '../../phases/battle/judge.ts';

const card = 'artillery-strike';

/** IXC-7 to IXC-9. */
export const artilleryStrike: Plugin = [
  inDeck(card),
  killerOf.add((game, killer, side) => killer ?? (isWielded(game, card) && !hasShield(game, side) ? card : null)),
  leadersAdd.add((game, add) => add && !isWielded(game, card)),
  paysBounty.add((game, pays) => pays && !isWielded(game, card)),
  spentByUse(card),
];
