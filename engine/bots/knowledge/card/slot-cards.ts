import type { CardId } from '../../../../shared/cards.ts';
import { RESERVES } from '../../../../shared/forces.ts';
import type { Mind } from '../../mind.ts';

/** How a battle looks before cards are chosen. */
export interface Odds {
  /** Its best total less the one it expects from the foe. */
  margin: number;
  forces: number;
}

function enemyForces(mind: Mind): number {
  const territory = mind.board.findTerritory(mind.table.battle?.territory ?? '');
  return territory ? mind.presence(territory).enemy : 0;
}

/** What a card with rules of its own is worth in a slot, on the scale where a plain weapon or defense is 4 and none is 1. */
export const SLOT_CARD_WORTH: Partial<Record<CardId, (mind: Mind, odds: Odds) => number>> = {
  reinforcements: (mind, { margin }) => (Math.abs(margin) <= 3 && mind.forcesAt(RESERVES) >= 4 ? 3.5 : 0),
  'harass-and-withdraw': (_mind, { margin, forces }) => (margin < -1 && forces >= 2 ? 3.5 : 0),
  'mirror-weapon': () => 3,
  // It serves better after the reveal, unless a Worthless card would take its slot.
  'portable-snooper': (mind) => (mind.cards('worthless').length > 0 ? 2.5 : 0),
  'stone-burner': (mind, { forces }) => (forces * 2 > enemyForces(mind) ? 6 : 0),
};

/** Cards that save or count the forces not dialed, and so go with a dial of 0. */
export const SAVES_UNDIALED: readonly string[] = ['harass-and-withdraw', 'stone-burner'];

export function explodes(weapon: string | null | undefined): boolean {
  return weapon === 'lasgun';
}

/** Only the Planetologist is offered any other special card, and a Karama has better uses. */
export function specialInSlot(card: CardId): number {
  return card === 'karama' ? 1.5 : 3.5;
}

/** CHOAM has better uses for a Worthless card than to be rid of it. */
export function keepsWorthless({ me }: Mind): boolean {
  return me === 'choam';
}
