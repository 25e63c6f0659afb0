import { type CardId, isWorthless } from '../../shared/cards.ts';
import { inDeck } from '../core/treachery.ts';
import type { Plugin } from '../kernel/hooks.ts';
import { fitsSlot } from '../phases/battle/plan-rules.ts';

const WORTHLESS: readonly CardId[] = ['baliset', 'jubba-cloak', 'kulon', 'la-la-la', 'trip-to-gamont'];

/** TRE-5. */
export const worthless: Plugin = [
  ...WORTHLESS.map((card) => inDeck(card)),
  fitsSlot.add((_game, fits, { card, slot }) => fits || (slot !== 'leader' && isWorthless(card))),
];
