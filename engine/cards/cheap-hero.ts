import { inDeck } from '../core/treachery.ts';
import type { Plugin } from '../kernel/hooks.ts';
import { spentByUse } from '../phases/battle/discards.ts';
import { fitsSlot } from '../phases/battle/plan-rules.ts';

/** TRE-6. */
export const cheapHero: Plugin = [
  inDeck('cheap-hero', 3),
  fitsSlot.add((_game, fits, { card, slot }) => fits || (card === 'cheap-hero' && slot === 'leader')),
  spentByUse('cheap-hero'),
];
