import { CARDS, type CardId } from '../../shared/cards.ts';
import type { FactionId } from '../../shared/factions.ts';
import type { Facts } from '../../shared/log.ts';
import type { Form } from '../kernel/form.ts';
import { type Game, onceARuleset } from '../kernel/game.ts';
import { Catalog, Guard, type Handler, Query, Survey, Trigger } from '../kernel/hooks.ts';
import { Mark } from '../kernel/marks.ts';

const HAND_LIMIT = 4;

/** The starting deck. Each card's plug-in adds its copies. */
const deckList = new Catalog<readonly CardId[]>();
export const handLimit = new Query<number, FactionId>();
/** May keep a card in a hand, because it is bound to something else. */
export const cardGuard = new Guard<{ faction: FactionId; card: CardId }>();
/** Cards that a phase or plug-in holds outside the hands and piles. */
export const cardsElsewhere = new Survey<CardId>();
/** Those of them that the whole table knows to be there. */
export const cardsInSight = new Survey<CardId>();
/** How many cards may yet come to a faction, on public facts, whether or not it then has room. */
export const cardsAwaited = new Query<number, FactionId>();
/** Fires for every discard, once for cards that go together. They are on the pile, and public. */
export const cardsDiscarded = new Trigger<Discard>();

export interface Discard {
  faction: FactionId;
  cards: CardId[];
}

/** How many cards, from the bottom of the discard pile, the table cannot be sure of. */
const veiled = new Mark('discards-veiled', 'game');

export function inDeck(card: CardId, copies = 1): Handler {
  return deckList.add(Array.from({ length: copies }, () => card));
}

export const startingDeck: (game: Game) => readonly CardId[] = onceARuleset((game) => deckList.all(game).flat());

/** Cards of the game that start outside the deck. */
export const outsideDeck = new Catalog<readonly CardId[]>();

export const allCards: (game: Game) => readonly CardId[] = onceARuleset((game) => [
  ...startingDeck(game),
  ...outsideDeck.all(game).flat(),
]);

export function handLimitOf(game: Game, faction: FactionId): number {
  return handLimit.ask(game, HAND_LIMIT, faction);
}

export function hasRoom(game: Game, faction: FactionId): boolean {
  return game.faction(faction).hand.length < handLimitOf(game, faction);
}

/** How many cards a faction holds above its limit. */
export function excessCards(game: Game, faction: FactionId): number {
  return Math.max(0, game.faction(faction).hand.length - handLimitOf(game, faction));
}

/** Whether a faction can be handed a card out of turn, and still take those that it awaits. */
export function hasSpareRoom(game: Game, faction: FactionId): boolean {
  return game.faction(faction).hand.length + cardsAwaited.ask(game, 0, faction) < handLimitOf(game, faction);
}

/** A public fact, and so the test of whom to ask about a card (SEC-4, SEC-5). */
export function hasCards(game: Game, faction: FactionId): boolean {
  return game.faction(faction).hand.length > 0;
}

export function canPlay(game: Game, faction: FactionId, card: CardId): boolean {
  return game.faction(faction).hand.includes(card) && !cardGuard.check(game, { faction, card });
}

/** The cards of a hand that nothing binds, each judged alone. */
export function freeCards(game: Game, faction: FactionId): CardId[] {
  return game.faction(faction).hand.filter((card) => canPlay(game, faction, card));
}

/** The same, with one card for all its copies. */
export function distinctFreeCards(game: Game, faction: FactionId): CardId[] {
  return [...new Set(game.faction(faction).hand)].filter((card) => canPlay(game, faction, card));
}

export function pickAtRandom(game: Game, cards: readonly CardId[], count: number): CardId[] {
  return game.chance.shuffled(cards).slice(0, count);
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
    veiled.clear(game);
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

/** Passes cards from one hand to another. Only those two factions see them. */
export function handOver(
  game: Game,
  faction: FactionId,
  other: FactionId,
  cards: readonly CardId[],
  rule: string,
): void {
  for (const card of cards) game.faction(other).hand.push(takeCard(game, faction, card));
  game.reveal([faction, other], rule, '{other} gets {cards} from {faction}.', { faction, other, cards });
}

function discard(game: Game, faction: FactionId, cards: readonly CardId[]): void {
  for (const card of cards) game.state.treacheryDiscards.push(takeCard(game, faction, card));
  cardsDiscarded.fire(game, { faction, cards: [...cards] });
}

export function discardCard(game: Game, faction: FactionId, card: CardId): void {
  discard(game, faction, [card]);
}

export function discardOpenly(game: Game, faction: FactionId, cards: readonly CardId[], rule: string): void {
  if (cards.length === 0) return;
  game.reveal(null, rule, '{faction} discards {cards}.', { faction, cards });
  discard(game, faction, cards);
}

export function discardAtRandom(game: Game, faction: FactionId, count: number, rule: string): void {
  if (count > 0) discardOpenly(game, faction, pickAtRandom(game, game.faction(faction).hand, count), rule);
}

/** The bottom of the discard pile, from which a card has been taken unseen. */
export function veiledDiscards(game: Game): CardId[] {
  return game.state.treacheryDiscards.slice(0, veiled.count(game));
}

/** The rest of the pile, which the table has seen go there and stay. */
export function knownDiscards(game: Game): CardId[] {
  return game.state.treacheryDiscards.slice(veiled.count(game));
}

/** Takes the topmost copy of a card off the discard pile. The caller puts it somewhere. */
export function takeDiscard({ state }: Game, card: CardId): CardId {
  const index = state.treacheryDiscards.lastIndexOf(card);
  if (index < 0) throw new Error('The discard pile does not hold that card.');
  state.treacheryDiscards.splice(index, 1);
  return card;
}

/** Shuffles the discard pile, so that nobody can tell what has left it. */
export function veilDiscards(game: Game): void {
  const { state } = game;
  state.treacheryDiscards = game.chance.shuffled(state.treacheryDiscards);
  veiled.clear(game);
  veiled.add(game, undefined, state.treacheryDiscards.length);
}

/** Asks for `min` to `max` cards out of a list that may hold copies. A second copy's value is `id#2`. */
export function cardsField(
  form: Form,
  label: string,
  cards: readonly CardId[],
  min: number,
  max: number = min,
): CardId[] | undefined {
  const items = cards.map((card, index) => {
    const copy = cards.slice(0, index + 1).filter((other) => other === card).length;
    return { id: copy === 1 ? card : `${card}#${copy}`, card };
  });
  return form
    .some({ name: 'cards', label, items, text: ({ card }) => CARDS[card].name }, min, max)
    ?.map(({ card }) => card);
}

/** False while the table knows every copy to be out of the hands, which spares it a window. */
export function mightHold(game: Game, faction: FactionId, card: CardId): boolean {
  const copies = (cards: readonly CardId[]): number => cards.filter((other) => other === card).length;
  if (!hasCards(game, faction)) return false;
  const seen = copies(knownDiscards(game)) + copies(game.state.removedCards) + copies(cardsInSight.gather(game));
  return seen < copies(allCards(game));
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
  game.reveal(null, rule, `{faction} plays {card}${effect}.`, { faction, card, ...facts });
  discardCard(game, faction, card);
}
