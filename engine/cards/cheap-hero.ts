import { inDeck } from '../core/treachery.ts';
import type { Plugin } from '../kernel/hooks.ts';
import { fitsSlot } from '../phases/battle/plan-rules.ts';
import { isSpentInBattle } from '../phases/battle/settle.ts';

/** TRE-6. */
export const cheapHero: Plugin = [
  inDeck('cheap-hero', 3),
  fitsSlot.add((_game, fits, { card, slot }) => fits || (card === 'cheap-hero' && slot === 'leader')),
  isSpentInBattle.add((_game, spent, card) => spent || card === 'cheap-hero'),
];
