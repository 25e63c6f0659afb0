import { CARDS, type CardId, type CardKind } from '../../../shared/cards.ts';
import { inDeck } from '../../core/treachery.ts';
import { type Plugin, refuse } from '../../kernel/hooks.ts';
import { fitsSlot, planLimits, playedAs } from '../../phases/battle/plan-rules.ts';
import type { PlanRule } from '../../phases/battle/solver.ts';

/** A card that changes role in the other slot, beside a true card of its usual role (IXC-4, IXC-5). */
function twoRoleCard(card: CardId, usual: 'weapon' | 'defense', becomes: CardKind): Plugin {
  const other = usual === 'weapon' ? 'defense' : 'weapon';
  const needsPartner: PlanRule = {
    refusal: refuse('IXC-5', `${CARDS[card].name} is a ${other} only beside a true ${usual}.`),
    allows(draft) {
      const partner = draft[usual];
      return draft[other] !== card || partner === undefined || (partner !== null && CARDS[partner].role === usual);
    },
  };
  return [
    inDeck(card),
    fitsSlot.add((_game, fits, place) => fits || (place.card === card && place.slot === other)),
    playedAs.add((_game, kinds, place) => (place.card === card && place.slot === other ? [becomes] : kinds)),
    planLimits.add(() => [needsPartner]),
  ];
}

export const weirdingWay: Plugin = twoRoleCard('weirding-way', 'weapon', 'projectile-defense');
export const chemistry: Plugin = twoRoleCard('chemistry', 'defense', 'poison-weapon');
