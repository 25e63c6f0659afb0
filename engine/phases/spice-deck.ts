import { SPICE_BLOWS, type SpaceId } from '../../shared/board/index.ts';
import { placeName } from '../../shared/names.ts';
import { mismatch } from '../core/conservation.ts';
import type { Game } from '../kernel/game.ts';
import { invariants, type Plugin, Query, Trigger } from '../kernel/hooks.ts';
import { defineSlice } from '../kernel/slices.ts';
import { decksBuilt } from './setup.ts';

/** The marked space of a territory card, or `SHAI_HULUD`. */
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
    spiceDeck: { cards: SpiceCard[]; piles: SpicePile[]; setAside: SpiceCard[] };
  }
}

export const spiceDeck = defineSlice('spiceDeck', () => ({ cards: [], piles: [], setAside: [] }));

/** How many blows a turn has, each with its own pile. */
export const blowsATurn = new Query<number>();
export const spiceCardDrawn = new Trigger();

/** TRE-21. */
export function allSpiceCards(): SpiceCard[] {
  return [...Object.keys(SPICE_BLOWS), ...Array.from({ length: WORMS }, () => SHAI_HULUD)];
}

export function spiceCardName(card: SpiceCard): string {
  return card === SHAI_HULUD ? 'Shai-Hulud' : `${placeName(card)}, ${SPICE_BLOWS[card]} spice`;
}

/** Rebuilds an empty deck first (BLO-7), so it is not for views. */
export function topSpiceCard(game: Game): SpiceCard {
  const deck = spiceDeck(game);
  if (deck.cards.length === 0) {
    deck.cards = game.chance.shuffled(deck.piles.flatMap((pile) => pile.cards.splice(0)));
    game.log('BLO-7', 'The spice discards are shuffled into a new deck.');
  }
  const card = deck.cards.at(-1);
  if (card === undefined) throw new Error('There are no spice cards left.');
  return card;
}

export function drawSpiceCard(game: Game): SpiceCard {
  const card = topSpiceCard(game);
  spiceDeck(game).cards.pop();
  spiceCardDrawn.fire(game);
  return card;
}

export const spiceDeckRules: Plugin = [
  spiceDeck.handler,
  decksBuilt.add((game) => {
    const deck = spiceDeck(game);
    deck.cards = game.chance.shuffled(allSpiceCards());
    deck.piles = Array.from({ length: blowsATurn.ask(game, 1) }, () => ({ cards: [], last: null }));
  }),
  invariants.add((game) => {
    const { cards, piles, setAside } = spiceDeck(game);
    return mismatch('spice cards', cards.concat(setAside, ...piles.map((pile) => pile.cards)), allSpiceCards());
  }),
];
