import type { CardId } from '../../../shared/cards.ts';
import type { Note } from '../../../shared/view.ts';
import { unseenCards } from '../../core/secrecy.ts';
import { cardsElsewhere, cardsInSight, outsideDeck, without } from '../../core/treachery.ts';
import type { Game } from '../../kernel/game.ts';
import { EARLY, invariants, type Plugin } from '../../kernel/hooks.ts';
import { note, publicNotes, seatNotes } from '../../kernel/notes.ts';
import { knownPieces, type Redeal, Secret } from '../../kernel/secrets.ts';
import { defineSlice, type Slice } from '../../kernel/slices.ts';
import type { Slices } from '../../kernel/state.ts';
import { RICHESE } from './sheet.ts';

/** RCC-1. */
export const CACHE_CARDS: readonly CardId[] = [
  'distrans',
  'juice-of-sapho',
  'richese-karama',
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
    cache: {
      cards: CardId[];
      /** The card that has left it unseen (RIC-39). */
      taken: CardId | null;
    };
  }
}

function inOrder(cards: readonly CardId[]): CardId[] {
  return CACHE_CARDS.filter((card) => cards.includes(card));
}

/** Any card of the cache may have been the one taken, unless the viewer can see where that one is. */
function redealTaken(deal: Redeal): void {
  const { game, viewer, chance, guide } = deal;
  const slice = cache(game);
  const { taken } = slice;
  if (viewer === RICHESE || !taken || knownPieces.gather(game, viewer).some(({ piece }) => piece === taken)) return;
  const rivals = game.state.factions.filter(({ id }) => id !== viewer);
  const elsewhere = unseenCards.gather(game, deal);
  const piles = [...rivals.map(({ hand }) => hand), game.state.treacheryDeck, ...elsewhere.map(({ cards }) => cards)];
  const pile = piles.find((cards) => cards.includes(taken));
  if (!pile || slice.cards.length === 0) return;
  const possible = inOrder([...slice.cards, taken]);
  const recalled = rivals.flatMap(({ id }) => guide?.holds(id) ?? []).find((card) => possible.includes(card));
  slice.taken = recalled ?? chance.pick(possible);
  slice.cards = without(possible, slice.taken);
  pile[pile.indexOf(taken)] = slice.taken;
  for (const { cards, put } of elsewhere) put(cards);
}

// Before the hands are dealt again, while the card still lies where it really is.
const contents = new Secret('cache', redealTaken, EARLY - 1, (game) => isVeiled(game));

export const cache: Slice<Slices['cache']> = defineSlice('cache', () => ({ cards: [...CACHE_CARDS], taken: null }), {
  cards: contents,
  taken: contents,
});

/** Whether the table cannot tell what the cache holds. */
function isVeiled(game: Game): boolean {
  const { cards, taken } = cache(game);
  return taken !== null && cards.length > 0;
}

export function isCacheEmpty(game: Game): boolean {
  return cache(game).cards.length === 0;
}

export function takeFromCache(game: Game, card: CardId): CardId {
  cache(game).cards = without(cache(game).cards, card);
  return card;
}

function cacheNote(game: Game): Note {
  const { cards, taken } = cache(game);
  const template = `The cache of {faction} holds ${isVeiled(game) ? 'all but one of ' : ''}{cards}.`;
  const listed = inOrder(taken && isVeiled(game) ? [...cards, taken] : cards);
  return note('faction', 'cache', 'RCC-1', template, { faction: RICHESE, cards: listed });
}

export const richeseCache: Plugin = [
  cache.handler,
  outsideDeck.add(CACHE_CARDS),
  cardsElsewhere.add((game) => cache(game).cards),
  cardsInSight.add((game) => (isVeiled(game) ? undefined : cache(game).cards)),
  publicNotes.add((game) => [cacheNote(game)]),
  seatNotes.add((game, seat) =>
    seat === RICHESE && isVeiled(game)
      ? [note('table', 'own-cache', 'RCC-1', 'Your cache holds {cards}.', { cards: [...cache(game).cards] })]
      : undefined,
  ),
  invariants.add((game) => {
    const { cards, taken } = cache(game);
    const all = taken ? [...cards, taken] : cards;
    return inOrder(all).length === all.length ? [] : ['The cache holds a card that does not belong there.'];
  }),
];
