import type { CardId } from '../../../shared/cards.ts';
import { traitorCards } from '../../core/conservation.ts';
import { inDeck } from '../../core/treachery.ts';
import type { Plugin } from '../../kernel/hooks.ts';

const CARDS: readonly CardId[] = [
  'hunter-seeker',
  'basilia-weapon',
  'poison-blade',
  'shield',
  'snooper',
  'shield-snooper',
  'kull-wahad',
];

/** The cards of IXC-1 whose facts say all that they do, and the Cheap Hero Traitor (IXC-15). */
export const plainIxCards: Plugin = [
  ...CARDS.map((card) => inDeck(card)),
  traitorCards.add((_game, cards) => [...cards, 'cheap-hero']),
];
