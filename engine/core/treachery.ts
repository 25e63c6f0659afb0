import { CARDS, type CardId } from '../../shared/cards.ts';
import type { FactionId } from '../../shared/factions.ts';
import type { Facts } from '../../shared/log.ts';
import type { Form } from '../kernel/form.ts';
import { type Game, onceAGame } from '../kernel/game.ts';
import { Catalog, Guard, type Handler, Query, Survey } from '../kernel/hooks.ts';

const HAND_LIMIT = 4;

/** The starting deck. Each card's plug-in adds its copies. */
const deckList = new Catalog<readonly CardId[]>();
export const handLimit = new Query<number, FactionId>();
/** May keep a card in a hand, because it is bound to something else. */
export const cardGuard = new Guard<{ faction: FactionId; card: CardId }>();
/** Cards that a phase or plug-in holds outside the hands and piles. */
export const cardsElsewhere = new Survey<CardId>();

export function inDeck(card: CardId, copies = 1): Handler {
  return deckList.add(Array.from({ length: copies }, () => card));
}

export const startingDeck: (game: Game) => readonly CardId[] = onceAGame((game) => deckList.all(game).flat());

/** Cards of the game that start outside the deck. */
export const outsideDeck = new Catalog<readonly CardId[]>();

export const allCards: (game: Game) => readonly CardId[] = onceAGame((game) => [
  ...startingDeck(game),
  ...outsideDeck.all(game).flat(),
]);

export function handLimitOf(game: Game, faction: FactionId): number {
  return handLimit.ask(game, HAND_LIMIT, faction);
}

export function hasRoom(game: Game, faction: FactionId): boolean {
  return game.faction(faction).hand.length < handLimitOf(game, faction);
}

/** A public fact, and so the test of whom to ask about a card (SEC-4, SEC-5). */
export function hasCards(game: Game, faction: FactionId): boolean {
  return game.faction(faction).hand.length > 0;
}

export function canPlay(game: Game, faction: FactionId, card: CardId): boolean {
  return game.faction(faction).hand.includes(card) && !cardGuard.check(game, { faction, card });
}

/** A list less one copy of an item. */
export function without<Item>(items: readonly Item[], item: Item): Item[] {
  const index = items.indexOf(item);
  return index < 0 ? [...items] : items.toSpliced(index, 1);
}

/** Takes the top card of the deck, which is rebuilt if it is empty (BID-8). */
export function drawCard(game: Game): CardId | undefined {
  const { state } = game;
  if (state.treacheryDeck.length === 0 && state.treacheryDiscards.length > 0) {
    state.treacheryDeck = game.chance.shuffled(state.treacheryDiscards);
    state.treacheryDiscards = [];
    game.log('BID-8', 'The treachery discards are shuffled into a new deck.');
  }
  return state.treacheryDeck.pop();
}

export function giveCard(game: Game, faction: FactionId, card: CardId, rule: string): void {
  game.faction(faction).hand.push(card);
  game.reveal([faction], rule, '{faction} receives {card}.', { faction, card });
}

export function dealCard(game: Game, faction: FactionId, rule: string): void {
  const card = drawCard(game);
  if (card) giveCard(game, faction, card, rule);
}

/** Takes a card out of a hand. The caller puts it somewhere. */
export function takeCard(game: Game, id: FactionId, card: CardId): CardId {
  const faction = game.faction(id);
  if (!faction.hand.includes(card)) throw new Error(`${id} does not hold that card.`);
  faction.hand = without(faction.hand, card);
  return card;
}

export function discardCard(game: Game, faction: FactionId, card: CardId): void {
  game.state.treacheryDiscards.push(takeCard(game, faction, card));
}

export function discardOpenly(game: Game, faction: FactionId, cards: readonly CardId[], rule: string): void {
  if (cards.length === 0) return;
  game.reveal(null, rule, '{faction} discards {cards}.', { faction, cards });
  for (const card of cards) discardCard(game, faction, card);
}

/** Asks for exactly `count` cards out of a list that may hold copies. A second copy's value is `id#2`. */
export function cardsField(form: Form, label: string, cards: readonly CardId[], count: number): CardId[] | undefined {
  const items = cards.map((card, index) => {
    const copy = cards.slice(0, index + 1).filter((other) => other === card).length;
    return { id: copy === 1 ? card : `${card}#${copy}`, card };
  });
  return form
    .some({ name: 'cards', label, items, text: ({ card }) => CARDS[card].name }, count, count)
    ?.map(({ card }) => card);
}

/** False once the table has seen every copy leave play, which spares it a window. */
export function mightHold(game: Game, faction: FactionId, card: CardId): boolean {
  const { treacheryDiscards, removedCards } = game.state;
  const copies = (cards: readonly CardId[]): number => cards.filter((other) => other === card).length;
  return hasCards(game, faction) && copies(treacheryDiscards) + copies(removedCards) < copies(allCards(game));
}

/** Shows a special card and discards it (TRE-2). */
export function playCard(
  game: Game,
  faction: FactionId,
  card: CardId,
  rule: string,
  effect = '',
  facts: Facts = {},
): void {
  discardCard(game, faction, card);
  game.reveal(null, rule, `{faction} plays {card}${effect}.`, { faction, card, ...facts });
}
