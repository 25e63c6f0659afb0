/** What a level can do beyond valuing the position. */
export interface Talents {
  /** It uses its recall of spice, cards and traitors. */
  remembers: boolean;
  /** It chooses a shipment together with the move that follows. */
  looksAhead: boolean;
  /** It plays for the last turn's victories and the prediction. */
  schemes: boolean;
  /** It leaves its alliances to a search of the Nexus, and not to the rules of `diplomacy.ts`. */
  courts: boolean;
  /** It plays off cards that keep weapons and defenses out of its hand. */
  tidies: boolean;
}

/** How a level values things. Worths are in points, of which a poor faction's spice is about one. */
export interface Weights {
  /** A win alone. An ally takes half. */
  win: number;
  /** How much more it risks for a win when its prospects are poor, and less when they are good. */
  gamble: number;
  /** What a rival's win would take away, and so how hard it blocks. */
  stake: number;
  /** The chance that a turn ends with no winner, as one who waits for the last reckons it. */
  quiet: number;
  /** With fewer turns left than this, pieces count for less beside a win. */
  horizon: number;
  /** Ending the turn one stronghold short, for its own side and against a rival's. */
  nearWin: number;
  rivalNearWin: number;
  stronghold: number;
  /** Each spice of a stronghold's income, and the ornithopters of a first city. */
  income: number;
  flight: number;
  /** The part of a stronghold's worth that depends on keeping it next turn. */
  lasting: number;
  force: number;
  /** How much more a force is worth with all the others dead. */
  scarcity: number;
  /** On top of `force`: for one in a stronghold, and for one that can reach a stronghold next turn. */
  garrison: number;
  staging: number;
  /** For one in reserve that it could ship next turn. */
  strike: number;
  /** For each of a few in the open, which can go for the next spice without a shipment. */
  forage: number;
  /** An enemy force killed. */
  spite: number;
  /** Spice is worth `hoard`, and `need` more while there is none; that falls away over `comfort` spice. */
  hoard: number;
  need: number;
  comfort: number;
  /** A first weapon or defense, and the part of that for a second of another kind. */
  weapon: number;
  defense: number;
  variety: number;
  /** What the last place in its hand is worth. */
  crowding: number;
  /** How much dearer a bid feels while reserves wait for want of spice. */
  thrift: number;
  /** The part of its limit that it opens the bidding with. */
  opening: number;
  /** Each point of a leader's strength. */
  leader: number;
  /** How far it keeps its best leader for another battle of the same turn. */
  sparing: number;
  /** Added to its own total when it judges a coming battle, and taken off for each other battle that turn. */
  daring: number;
  stretch: number;
  /** The margin in totals that makes the odds about three to one. */
  doubt: number;
  /** How readily a rival attacks a stronghold that it can take, reinforces one, and blocks a win. */
  appetite: number;
  reinforcing: number;
  alarm: number;
  /** How far it counts on others to block a third side's win. */
  trust: number;
  /** How readily a faction that has yet to move goes for a stronghold that would win, and for a second. */
  surge: number;
  secondSurge: number;
  /** The part of its army that a foe is expected to dial, and how readily it gives up. */
  foeDial: number;
  foeYields: number;
  /** The points by which chance may sway a battle plan. */
  mixing: number;
  /** How far below the table's average a partner may be, and how much better one must be to leave an ally for it. */
  partner: number;
  fickleness: number;
}

export interface Style {
  talents: Talents;
  weights: Weights;
}

const MEDIUM_WEIGHTS: Weights = {
  win: 170,
  gamble: 0,
  stake: 0,
  quiet: 0.7,
  horizon: 6,
  nearWin: 3.5,
  rivalNearWin: 0,
  stronghold: 7,
  income: 1.7,
  flight: 2.4,
  lasting: 0.55,
  force: 0.85,
  scarcity: 1,
  garrison: 0.3,
  staging: 0.4,
  strike: 0.35,
  forage: 0.5,
  spite: 0.08,
  hoard: 0.36,
  need: 0.8,
  comfort: 8,
  weapon: 5.5,
  defense: 4.5,
  variety: 0.55,
  crowding: 1.6,
  thrift: 0.35,
  opening: 0.6,
  leader: 1,
  sparing: 0,
  daring: 0.3,
  stretch: 1.2,
  doubt: 1.8,
  appetite: 0.18,
  reinforcing: 0.32,
  alarm: 0.4,
  trust: 0.5,
  surge: 0,
  secondSurge: 0,
  foeDial: 0.62,
  foeYields: 0.2,
  mixing: 0,
  partner: 20,
  fickleness: Number.POSITIVE_INFINITY,
};

const HARD_WEIGHTS: Weights = {
  win: 330,
  gamble: 0,
  stake: 31,
  quiet: 0.7,
  horizon: 9.2,
  nearWin: 3.6,
  rivalNearWin: 1.4,
  stronghold: 12,
  income: 1.4,
  flight: 0.87,
  lasting: 0.72,
  force: 0.62,
  scarcity: 1.4,
  garrison: 0.58,
  staging: 0.38,
  strike: 0.45,
  forage: 0.71,
  spite: 0.091,
  hoard: 0.44,
  need: 0.82,
  comfort: 11,
  weapon: 8,
  defense: 5.5,
  variety: 0.64,
  crowding: 2,
  thrift: 0.46,
  opening: 0.4,
  leader: 1,
  sparing: 0,
  daring: 1.9,
  stretch: 0.65,
  doubt: 2.7,
  appetite: 0.11,
  reinforcing: 0.23,
  alarm: 0.31,
  trust: 0.35,
  surge: 0.74,
  secondSurge: 0.54,
  foeDial: 0.65,
  foeYields: 0.13,
  mixing: 2,
  partner: 17,
  fickleness: 20,
};

export const MEDIUM: Style = {
  talents: { remembers: false, looksAhead: false, schemes: false, courts: false, tidies: false },
  weights: MEDIUM_WEIGHTS,
};

export const HARD: Style = {
  talents: { remembers: true, looksAhead: true, schemes: true, courts: false, tidies: false },
  weights: HARD_WEIGHTS,
};

export const BRUTAL: Style = {
  talents: { ...HARD.talents, courts: true, tidies: true },
  weights: {
    ...HARD_WEIGHTS,
    gamble: 0.5,
    stake: 42,
    quiet: 0.85,
    rivalNearWin: 3,
    weapon: 21,
    defense: 10,
    leader: 1.7,
    opening: 0,
    sparing: 1,
    daring: 1.3,
    doubt: 3,
    foeDial: 0.8,
    mixing: 0.2,
  },
};
