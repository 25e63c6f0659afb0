import type { CardId } from '../../../shared/cards.ts';
import { cardsElsewhere, outsideDeck } from '../../core/treachery.ts';
import type { Plugin } from '../../kernel/hooks.ts';
import { defineSlice } from '../../kernel/slices.ts';

/** RCC-1. */
export const CACHE_CARDS: readonly CardId[] = [
  'distrans',
  'juice-of-sapho',
  'karama',
  'mirror-weapon',
  'nullentropy-box',
  'ornithopter',
  'portable-snooper',
  'residual-poison',
  'semuta-drug',
  'stone-burner',
];

declare module '../../kernel/state.ts' {
  interface Slices {
    cache: { cards: CardId[] };
  }
}

export const cache = defineSlice('cache', () => ({ cards: [...CACHE_CARDS] }), { cards: 'public' });

export const richeseCache: Plugin = [
  cache.handler,
  outsideDeck.add(CACHE_CARDS),
  cardsElsewhere.add((game) => cache(game).cards),
];
