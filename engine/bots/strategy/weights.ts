/** What a level can do beyond valuing the position. */
export interface Talents {
  /** It uses its recall of spice, cards and traitors. */
  remembers: boolean;
  /** It chooses a shipment together with the move that follows. */
  looksAhead: boolean;
  /** It plays for the last turn's victories and the prediction. */
  schemes: boolean;
}

/** How a level values things. Worths are in points, of which a poor faction's spice is about one. */
export interface Weights {
  /** A win alone. An ally takes half. */
  win: number;
  /** What a rival's win would take away, and so how hard it blocks. */
  stake: number;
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
  /** What it bids for a card's worth, and the part of its limit that it opens with. */
  bidding: number;
  opening: number;
  /** Each point of a leader's strength. */
  leader: number;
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
  /** The part of its army that a foe is expected to dial, how widely that varies, and how readily it gives up. */
  foeDial: number;
  foeSpread: number;
  foeYields: number;
  /** The points by which chance may sway a battle plan. */
  mixing: number;
  /** The strength that a partner needs, as a part of its own, and how much better one must be to leave an ally for it. */
  partner: number;
  fickleness: number;
}

export interface Style {
  talents: Talents;
  weights: Weights;
}

const MEDIUM_WEIGHTS: Weights = {
  win: 220,
  stake: 0,
  horizon: 5.6,
  nearWin: 4.8,
  rivalNearWin: 0,
  stronghold: 13,
  income: 1.5,
  flight: 1.6,
  lasting: 0.67,
  force: 0.39,
  scarcity: 1.1,
  garrison: 0.29,
  staging: 0.36,
  strike: 0.3,
  forage: 0.44,
  spite: 0.072,
  hoard: 0.39,
  need: 0.79,
  comfort: 5.7,
  weapon: 9.6,
  defense: 5.7,
  variety: 0.55,
  crowding: 1.6,
  thrift: 0.32,
  bidding: 1,
  opening: 0.6,
  leader: 1.2,
  daring: 1.5,
  stretch: 1.4,
  doubt: 1.7,
  appetite: 0.13,
  reinforcing: 0.26,
  alarm: 0.34,
  trust: 0.45,
  surge: 0,
  secondSurge: 0,
  foeDial: 0.48,
  foeSpread: 0.31,
  foeYields: 0.16,
  mixing: 0,
  partner: 0.7,
  fickleness: Number.POSITIVE_INFINITY,
};

const HARD_WEIGHTS: Weights = {
  win: 300,
  stake: 27,
  horizon: 8.5,
  nearWin: 4.1,
  rivalNearWin: 1.9,
  stronghold: 9.2,
  income: 2.3,
  flight: 1.8,
  lasting: 0.72,
  force: 0.78,
  scarcity: 1.4,
  garrison: 0.34,
  staging: 0.25,
  strike: 0.5,
  forage: 0.56,
  spite: 0.091,
  hoard: 0.47,
  need: 0.72,
  comfort: 5.2,
  weapon: 9.2,
  defense: 4.8,
  variety: 0.36,
  crowding: 1.3,
  thrift: 0.4,
  bidding: 1,
  opening: 0.4,
  leader: 0.98,
  daring: 1.5,
  stretch: 0.99,
  doubt: 1.9,
  appetite: 0.12,
  reinforcing: 0.28,
  alarm: 0.27,
  trust: 0.32,
  surge: 0.95,
  secondSurge: 0.54,
  foeDial: 0.56,
  foeSpread: 0.49,
  foeYields: 0.15,
  mixing: 0.95,
  partner: 0.89,
  fickleness: 1.6,
};

export const MEDIUM: Style = {
  talents: { remembers: false, looksAhead: false, schemes: false },
  weights: MEDIUM_WEIGHTS,
};

export const HARD: Style = {
  talents: { remembers: true, looksAhead: true, schemes: true },
  weights: HARD_WEIGHTS,
};

export const BRUTAL: Style = { talents: HARD.talents, weights: { ...HARD.weights, mixing: 0.2 } };
