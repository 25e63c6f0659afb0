import { SPICE_BLOWS, type SpaceId } from '../../shared/board/index.ts';
import { placeName } from '../../shared/names.ts';
import { Inventory } from '../core/inventory.ts';
import { type Game, onceARuleset } from '../kernel/game.ts';
import { Catalog, invariants, type Plugin, Query } from '../kernel/hooks.ts';
import { Mark } from '../kernel/marks.ts';
import { jumbled, Secret } from '../kernel/secrets.ts';
import { defineSlice, type Slice } from '../kernel/slices.ts';
import type { Slices, Step } from '../kernel/state.ts';
import { decksBuilt } from './setup.ts';

/** The marked space of an ordinary territory card, `SHAI_HULUD`, or the id of a plug-in's card. */
export type SpiceCard = string;
export const SHAI_HULUD = 'shai-hulud';
const WORMS = 6;

export interface SpicePile {
  cards: SpiceCard[];
  /** Its latest territory card, remembered through a reshuffle (BLO-7). */
  last: SpaceId | null;
}

declare module '../kernel/state.ts' {
  interface Slices {
    spiceDeck: {
      cards: SpiceCard[];
      piles: SpicePile[];
      /** Ignored on turn 1, and shuffled back after it. */
      setAside: SpiceCard[];
      /** Special cards that wait for something. */
      faceUp: SpiceCard[];
      /** Cards that have left the game. */
      removed?: SpiceCard[];
    };
  }
}

/** Marks a seat that has seen the top card, until it is drawn. */
export const topCardSeen = new Mark('spice-card-seen', 'game');

const order = new Secret('spice-deck', ({ game, viewer, chance }) => {
  const { cards } = spiceDeck(game);
  const unseen = viewer && topCardSeen.isSet(game, viewer) ? cards.length - 1 : cards.length;
  cards.unshift(...jumbled(chance, cards.splice(0, unseen)));
});

export const spiceDeck: Slice<Slices['spiceDeck']> = defineSlice(
  'spiceDeck',
  () => ({ cards: [], piles: [], setAside: [], faceUp: [] }),
  { cards: order, piles: 'public', setAside: 'public', faceUp: 'public', removed: 'public' },
);

/** How many blows a turn has, each with its own pile. */
export const blowsATurn = new Query<number>();

/** A spice card that is neither a territory nor a worm. Drawing goes on after it. */
export interface SpecialSpiceCard {
  id: SpiceCard;
  name: string;
  /** It is turned for this pile, from turn 2, and must be put somewhere. */
  turned(game: Game, pile: number): void;
}

export const specialSpiceCards = new Catalog<SpecialSpiceCard>();

export function findSpecial(game: Game, card: SpiceCard): SpecialSpiceCard | undefined {
  return specialSpiceCards.all(game).find(({ id }) => id === card);
}

/** A further card for a territory, which does more than bring its spice. */
export interface ExtraTerritoryCard {
  id: SpiceCard;
  space: SpaceId;
  /** What else it is and does, in words. */
  more: string;
  /** The rule, if any, by which it leaves the game when the discards are shuffled. */
  singleUse?: string;
  /** Acts before its spice is placed. */
  turned(game: Game): void;
  /** Follows its spice. */
  after: Step;
}

export const extraTerritoryCards = new Catalog<ExtraTerritoryCard>();

export function findExtra(game: Game, card: SpiceCard): ExtraTerritoryCard | undefined {
  return extraTerritoryCards.all(game).find(({ id }) => id === card);
}

/** TRE-21, SET-11. */
export function allSpiceCards(game: Game): SpiceCard[] {
  const worms = Array.from({ length: WORMS }, () => SHAI_HULUD);
  const added = [...specialSpiceCards.all(game), ...extraTerritoryCards.all(game)];
  return [...Object.keys(SPICE_BLOWS), ...worms, ...added.map(({ id }) => id)];
}

const inventory = onceARuleset((game) => new Inventory('spice cards', allSpiceCards(game)));

export function spiceCardName(game: Game, card: SpiceCard): string {
  if (card === SHAI_HULUD) return 'Shai-Hulud';
  const extra = findExtra(game, card);
  if (extra) return `${spiceCardName(game, extra.space)}, ${extra.more}`;
  return findSpecial(game, card)?.name ?? `${placeName(card)}, ${SPICE_BLOWS[card]} spice`;
}

function rebuild(game: Game): void {
  const deck = spiceDeck(game);
  const kept: SpiceCard[] = [];
  for (const card of deck.piles.flatMap((pile) => pile.cards.splice(0))) {
    const extra = findExtra(game, card);
    if (extra?.singleUse) {
      deck.removed = [...(deck.removed ?? []), card];
      game.log(extra.singleUse, 'The extra spice card for {place} leaves the game.', { place: extra.space });
    } else kept.push(card);
  }
  deck.cards = game.chance.shuffled(kept);
  game.log('BLO-7', 'The spice discards are shuffled into a new deck.');
}

/** Rebuilds an empty deck first (BLO-7), so it is not for views. */
export function topSpiceCard(game: Game): SpiceCard {
  const deck = spiceDeck(game);
  if (deck.cards.length === 0) rebuild(game);
  const card = deck.cards.at(-1);
  if (card === undefined) throw new Error('There are no spice cards left.');
  return card;
}

export function drawSpiceCard(game: Game): SpiceCard {
  const card = topSpiceCard(game);
  spiceDeck(game).cards.pop();
  for (const faction of game.order) topCardSeen.clear(game, faction);
  return card;
}

export const spiceDeckRules: Plugin = [
  spiceDeck.handler,
  decksBuilt.add((game) => {
    const deck = spiceDeck(game);
    deck.cards = game.chance.shuffled(allSpiceCards(game));
    deck.piles = Array.from({ length: blowsATurn.ask(game, 1) }, () => ({ cards: [], last: null }));
  }),
  invariants.add((game) => {
    const { cards, piles, setAside, faceUp, removed = [] } = spiceDeck(game);
    return inventory(game).faults(cards, setAside, faceUp, removed, ...piles.map((pile) => pile.cards));
  }),
];
