import { CARD_IDS, type CardId } from '../../../shared/cards.ts';
import { FACTION_IDS, type FactionId } from '../../../shared/factions.ts';
import type { RuleSet } from '../../../shared/options.ts';
import type { Know, Reads } from '../know.ts';
import { type Arm, armOf } from './armoury.ts';

/** What sets a faction apart, in the terms that the bots reckon in. */
export interface Traits {
  /** The strength of a plain force with spice support and without. A starred one has 2, or half that. */
  plain: number;
  plainAlone: number;
  needsSupport: boolean;
  range: number;
  /** What it pays to ship a force to a stronghold, and what its ally does. */
  shipRate: number;
  allyShipRate: number;
  /** Whether it can ship forces that are on the board. */
  crossShips: boolean;
  /** The spice that it usually has when forces ship. */
  purse: number;
  /** How much it needs spice and cards, and how much it misses a dead force, where 1 is usual. */
  spiceNeed: number;
  cardNeed: number;
  forceNeed: number;
  /** What its powers add to a battle total: its own, and its ally's. */
  edge: number;
  allyEdge: number;
  /** The traitor cards that it holds, and whether it calls them for its ally. */
  traitors: number;
  lendsTraitors: boolean;
  /** The part of its forces that a storm and a worm kill. */
  stormLoss: number;
  wormLoss: number;
  movesLast: boolean;
  /** What it is worth as a partner, beyond its pieces. */
  partner: number;
  /** The part of its ally's bids that comes back to the alliance. */
  rebate: number;
}

export type FactionSense = Partial<Traits> & { advanced?: Partial<Traits> };

/** What a card does beyond what its kinds say. */
export interface CardSense {
  /** Its worth in hand, if it is not valued as a weapon or a defense. */
  worth?: number;
  /** Whether it kills the foe's leader through a defense, and its player's own. */
  kills?(defense: CardId | null): boolean;
  killsOwn?(defense: CardId | null): boolean;
  /** It explodes with a shield. */
  explodes?: true;
  /** It acts as the foe's weapon. */
  mirrors?: true;
  /** No leader adds strength. */
  silences?: true;
  /** The side with more undialed forces wins. */
  byUndialed?: true;
  /** Undialed forces go home. */
  withdraws?: true;
  /** What it adds to the total, and the reserves that it costs. */
  bonus?: number;
  levy?: number;
  /** Even a winner discards it. */
  spent?: true;
}

const USUAL: Traits = {
  plain: 1,
  plainAlone: 0.5,
  needsSupport: true,
  range: 1,
  shipRate: 1,
  allyShipRate: 1,
  crossShips: false,
  purse: 6,
  spiceNeed: 1,
  cardNeed: 1,
  forceNeed: 1,
  edge: 0,
  allyEdge: 0,
  traitors: 1,
  lendsTraitors: false,
  stormLoss: 1,
  wormLoss: 1,
  movesLast: false,
  partner: 0,
  rebate: 0,
};

const NO_SENSE: CardSense = {};
const NO_ARM = armOf(null, NO_SENSE);

/** All that the factions, cards and modules have told the bots, gathered for looking up. */
export class Lore {
  readonly knows: readonly Know[];
  /** Every place and card is put to these, so they are listed apart. */
  readonly groundReads: readonly NonNullable<Reads['ground']>[];
  readonly cardReads: readonly NonNullable<Reads['card']>[];
  readonly #cards: ReadonlyMap<string | null, CardSense>;
  readonly #arms: ReadonlyMap<CardId | null, Arm>;
  readonly #traits: Record<RuleSet, Map<FactionId, Traits>> = { basic: new Map(), advanced: new Map() };

  constructor(knows: readonly Know[]) {
    this.knows = knows.filter((know) => know.reads);
    this.groundReads = knows.flatMap(({ reads }) => reads?.ground ?? []);
    this.cardReads = knows.flatMap(({ reads }) => reads?.card ?? []);
    this.#cards = new Map(knows.flatMap(({ cards = {} }) => Object.entries(cards)));
    this.#arms = new Map(CARD_IDS.map((id) => [id, armOf(id, this.card(id))]));
    for (const id of FACTION_IDS) {
      const { advanced, ...always } = knows.find(({ factions }) => factions?.[id])?.factions?.[id] ?? {};
      this.#traits.basic.set(id, { ...USUAL, ...always, needsSupport: false });
      this.#traits.advanced.set(id, { ...USUAL, ...always, ...advanced });
    }
  }

  card(id: CardId | null): CardSense {
    return this.#cards.get(id) ?? NO_SENSE;
  }

  arm(id: CardId | null): Arm {
    return this.#arms.get(id) ?? NO_ARM;
  }

  traits(id: FactionId, rules: RuleSet): Traits {
    return this.#traits[rules].get(id) ?? USUAL;
  }
}
