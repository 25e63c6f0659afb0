import type { CardId } from '../../../shared/cards.ts';
import { RESERVES } from '../../../shared/forces.ts';
import type { Mind } from './mind.ts';

/** How a battle looks before cards are chosen. */
export interface Odds {
  /** Its best total less the one it expects from the foe. */
  margin: number;
  forces: number;
}

/** What a card that fits either slot is worth there, on the scale where a plain weapon or defense is 4 and none is 1. */
export const SLOT_CARD_WORTH: Partial<Record<CardId, (mind: Mind, odds: Odds) => number>> = {
  reinforcements: (mind, { margin }) => (Math.abs(margin) <= 3 && mind.forcesAt(RESERVES) >= 4 ? 3.5 : 0),
  'harass-and-withdraw': (_mind, { margin, forces }) => (margin < -1 && forces >= 2 ? 3.5 : 0),
};

/** Cards that save the forces not dialed, so that a lost cause is dialed 0. */
export const SAVES_UNDIALED: readonly string[] = ['harass-and-withdraw'];
