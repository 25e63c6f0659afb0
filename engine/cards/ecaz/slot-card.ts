import type { CardId } from '../../../shared/cards.ts';
import { inDeck } from '../../core/treachery.ts';
import type { Game } from '../../kernel/game.ts';
import type { Plugin } from '../../kernel/hooks.ts';
import { isSpentInBattle } from '../../phases/battle/discards.ts';
import { disclosedAs, fitsSlot, isForStrength } from '../../phases/battle/plan-rules.ts';
import type { Draft } from '../../phases/battle/solver.ts';
import { planOf, type Side, sidesOf } from '../../phases/battle/state.ts';

export function holds(draft: Draft, card: CardId): boolean {
  return (draft.weapon === card && !isForStrength(draft)) || draft.defense === card;
}

/** The side whose revealed plan holds the card. */
export function playerOf(game: Game, card: CardId): Side | undefined {
  return sidesOf(game).find((side) => holds(planOf(side), card));
}

/** A card for either slot that is neither weapon nor defense (REI-1, REI-4, REI-11). */
export function slotCard(card: CardId): Plugin {
  return [
    inDeck(card),
    fitsSlot.add((_game, fits, place) => fits || (place.card === card && place.slot !== 'leader')),
    disclosedAs.add((_game, told, played) => (played === card ? null : told)),
    isSpentInBattle.add((_game, spent, played) => spent || played.card === card),
  ];
}
