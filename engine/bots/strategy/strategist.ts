import type { FactionId } from '../../../shared/factions.ts';
import type { Chance } from '../../kernel/chance.ts';
import type { Recall } from '../../records/recall.ts';
import type { SeatAccess } from '../../seat-access.ts';
import type { Reads } from '../know.ts';
import { Mind } from '../mind.ts';
import { Hands } from './hands.ts';
import type { Lore, Traits } from './lore.ts';
import { Odds } from './odds.ts';
import { Position } from './position.ts';
import { Threats } from './threats.ts';
import type { Style, Talents, Weights } from './weights.ts';

/** The mind of the levels that put a worth on things. Each part of its reading is made when first needed. */
export class Strategist extends Mind {
  readonly lore: Lore;
  readonly talents: Talents;
  readonly weights: Weights;
  /** Set to judge a position as if nobody had a move left this turn. */
  isSettled = false;
  #traits: Traits | undefined;
  #hands: Hands | undefined;
  #odds: Odds | undefined;
  #threats: Threats | undefined;
  #position: Position | undefined;

  constructor(seat: SeatAccess, chance: Chance, lore: Lore, { talents, weights }: Style) {
    super(seat, chance, seat.decision?.id ?? '');
    this.lore = lore;
    this.talents = talents;
    this.weights = weights;
  }

  get recall(): Recall | null {
    return this.talents.remembers ? this.seat.recall : null;
  }

  get hands(): Hands {
    this.#hands ??= new Hands(this);
    return this.#hands;
  }

  get odds(): Odds {
    this.#odds ??= new Odds(this);
    return this.#odds;
  }

  get threats(): Threats {
    this.#threats ??= new Threats(this);
    return this.#threats;
  }

  get position(): Position {
    this.#position ??= new Position(this);
    return this.#position;
  }

  traits(id: FactionId = this.me): Traits {
    if (id !== this.me) return this.lore.traits(id, this.table.rules);
    this.#traits ??= this.lore.traits(id, this.table.rules);
    return this.#traits;
  }

  /** A faction's spice, as well as this level can tell. */
  purse(id: FactionId): number {
    return id === this.me ? this.own.spice : (this.recall?.spice(id) ?? this.traits(id).purse);
  }

  /** Puts one question to every faction, card and module, and returns the answers given. */
  consult<Told>(ask: (reads: Reads) => Told | undefined): Told[] {
    const answers: Told[] = [];
    for (const { reads } of this.lore.knows) {
      const told = reads && ask(reads);
      if (told !== undefined) answers.push(told);
    }
    return answers;
  }
}
