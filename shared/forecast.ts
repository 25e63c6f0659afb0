import type { FactionId } from './factions.ts';
import type { Troops } from './forces.ts';
import type { Quote } from './forms.ts';
import type { BattleView, Term } from './view.ts';

/** What a battle plan comes to as far as it is made, from what its seat may know. */
export interface Forecast {
  /** If the leader lives and the opposing plan changes nothing. An open dial counts as the lowest. */
  sum: Term[];
  total: number;
  /** The forces lost, with one entry for each set that may be chosen. Empty until the dial is set. */
  ifWon: Troops[];
  ifLost: Troops[];
  winsTies: boolean;
  opponent: {
    faction: FactionId;
    troops: Troops;
    /** With all the spice it could use. Null while a face-down token hides it. */
    highestDial: number | null;
  };
}

/** The answer to a `what-if` query. */
export interface WhatIf {
  /** The form of the guess at the opposing plan. */
  guess: Quote;
  /** How the battle would end. Null until the seat's own plan and the guess are whole. */
  battle: BattleView | null;
}
