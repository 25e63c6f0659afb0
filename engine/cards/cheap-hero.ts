import { inDeck } from '../core/treachery.ts';
import type { Plugin } from '../kernel/hooks.ts';
import { isSpentInBattle } from '../phases/battle/discards.ts';
import { fitsSlot } from '../phases/battle/plan-rules.ts';
import { isSoleCaller } from '../phases/battle/state.ts';

/** TRE-6. */
export const cheapHero: Plugin = [
  inDeck('cheap-hero', 3),
  fitsSlot.add((_game, fits, { card, slot }) => fits || (card === 'cheap-hero' && slot === 'leader')),
  isSpentInBattle.add((game, spent, { card, side }) => spent || (card === 'cheap-hero' && !isSoleCaller(game, side))),
];
