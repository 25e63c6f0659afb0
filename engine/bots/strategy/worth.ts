import { CARDS, type CardId } from '../../../shared/cards.ts';
import { TANKS } from '../../../shared/forces.ts';
import { LAST_TURN } from '../../../shared/phases.ts';
import type { Strategist } from './strategist.ts';

const ALL_FORCES = 20;
const ROLE_WORTH = { worthless: 0, hero: 1.5, special: 1.5 };
/** The part of a weapon's or defense's worth that a second of the same kind has. */
const SPARE = 0.2;
/** By the room left in a hand: the part of the arms that it lacks which one more place would bring. */
const CLUTTER = [0.2, 0.08];
/** On the last turn, pieces are worth no more than this part of a turn's use. */
const LAST_USE = 0.3;

/** The part of their worth that pieces still have. */
export function horizon({ table, weights }: Strategist): number {
  return Math.min(1, (LAST_TURN - table.turn + LAST_USE) / weights.horizon);
}

/** The worth of a purse, of which each further spice adds less. */
export function spiceWorth(mind: Strategist, spice: number): number {
  const { hoard, need, comfort } = mind.weights;
  return mind.traits().spiceNeed * (hoard * spice + need * comfort * (1 - Math.exp(-spice / comfort)));
}

/** What it costs the seat to spend this much of its own. */
export function spendingCost(mind: Strategist, amount: number): number {
  const { spice } = mind.own;
  return spiceWorth(mind, spice) - spiceWorth(mind, spice - amount);
}

/** The worth of a plain force off the board. */
export function forceWorth(mind: Strategist): number {
  const { force, scarcity } = mind.weights;
  return force * mind.traits().forceNeed * (1 + (scarcity * mind.forcesAt(TANKS)) / ALL_FORCES);
}

/** What a card adds to these others, less the place that it takes from one that could be bought. */
export function cardWorth(mind: Strategist, card: CardId, others: readonly CardId[] = mind.own.hand): number {
  const limit = mind.faction(mind.me)?.handLimit ?? others.length + 1;
  return useOf(mind, card, others) - (mind.weights.crowding * (others.length + 1)) / limit;
}

function useOf(mind: Strategist, card: CardId, others: readonly CardId[]): number {
  let own: number | undefined;
  for (const read of mind.lore.cardReads) own ??= read(mind, card);
  own ??= mind.lore.card(card).worth;
  if (own !== undefined) return own;
  const { role, kinds } = CARDS[card];
  if (role !== 'weapon' && role !== 'defense') return ROLE_WORTH[role];
  const full = mind.weights[role];
  const fellows = others.filter((other) => CARDS[other].role === role);
  if (fellows.length === 0) return full;
  const isCovered = kinds.every((kind) => fellows.some((other) => CARDS[other].kinds.includes(kind)));
  return full * (isCovered ? SPARE : mind.weights.variety);
}

/** What a card that is no weapon or defense costs by keeping one out of a hand that is full, or nearly. */
function clutter(mind: Strategist, card: CardId): number {
  const { role } = CARDS[card];
  if (!mind.talents.tidies || role === 'weapon' || role === 'defense' || mind.table.turn === LAST_TURN) return 0;
  const room = (mind.faction(mind.me)?.handLimit ?? 0) - mind.own.hand.length;
  const lack = (slot: 'weapon' | 'defense'): number =>
    mind.weights[slot] * ([1, mind.weights.variety / 2][mind.cards(slot).length] ?? 0);
  return (CLUTTER[room] ?? 0) * (lack('weapon') + lack('defense'));
}

/** What the seat would lose with a card that it holds. */
export function heldWorth(mind: Strategist, card: CardId): number {
  const { hand } = mind.own;
  return cardWorth(mind, card, hand.toSpliced(hand.indexOf(card), 1)) - clutter(mind, card);
}
