import { CARDS, type CardId, type CardKind } from '../../../shared/cards.ts';
import type { FactionId } from '../../../shared/factions.ts';
import type { Game } from '../../kernel/game.ts';
import { Query, Survey } from '../../kernel/hooks.ts';
import { kindsIn } from './plan-rules.ts';
import type { PlanRule } from './solver.ts';
import { planOf, type Side, sidesOf } from './state.ts';

export interface Arm {
  side: Side;
  slot: 'weapon' | 'defense';
}

const KINDS: Readonly<Record<Arm['slot'], readonly CardKind[]>> = {
  weapon: ['projectile-weapon', 'poison-weapon', 'special-weapon'],
  defense: ['projectile-defense', 'poison-defense'],
};

/** The card that a slot of a revealed plan acts as, where one card copies another. */
export const actsAs = new Query<CardId | null, Arm>();
/** The kinds that a side's weapon or defense works as, where something widens them. */
export const worksAs = new Query<readonly CardKind[], Arm>();
/** The orders that also bind a card added to a plan after the reveal. They are public. */
export const lastingOrders = new Survey<PlanRule, FactionId>();

/** The weapon or defense that a side has in effect. A card that merely fills the slot is none. */
export function armOf(game: Game, side: Side, slot: Arm['slot']): CardId | null {
  const card = actsAs.ask(game, planOf(side)[slot], { side, slot });
  return kindsIn(game, card, slot).some((kind) => KINDS[slot].includes(kind)) ? card : null;
}

export function armKinds(game: Game, side: Side, slot: Arm['slot']): readonly CardKind[] {
  return worksAs.ask(game, kindsIn(game, armOf(game, side, slot), slot), { side, slot });
}

/** The sides that have this weapon in effect. One with a copy comes before the card's own player (RCC-9). */
export function wieldersOf(game: Game, card: CardId): Side[] {
  const playsIt = (side: Side): number => Number(planOf(side).weapon === card);
  return sidesOf(game)
    .filter((side) => armOf(game, side, 'weapon') === card)
    .sort((a, b) => playsIt(a) - playsIt(b));
}

export function isWielded(game: Game, card: CardId): boolean {
  return wieldersOf(game, card).length > 0;
}

export function hasShield(game: Game, side: Side): boolean {
  const defense = armOf(game, side, 'defense');
  return defense !== null && CARDS[defense].shield === true;
}
