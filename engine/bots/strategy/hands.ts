import { CARDS, type CardId } from '../../../shared/cards.ts';
import type { FactionId } from '../../../shared/factions.ts';
import { isLeaderId, LEADERS } from '../../../shared/leaders.ts';
import { kept } from './kept.ts';
import type { Strategist } from './strategist.ts';

export type Slot = 'weapon' | 'defense';

/** A card that stands for all that work as it does, or null for none, with a chance. */
export interface Guess {
  card: CardId | null;
  chance: number;
}

type BySlot = Record<Slot, Map<FactionId, Guess[]>>;

/** Cards that work alike, with the first of them. */
interface Sort {
  likeness: string;
  card: CardId;
  copies: number;
}

const LEADERS_A_FACTION = 5;

/** What is played from a hand that holds each card with these chances, if it plays any one that it has. */
export function playedFrom(held: readonly Guess[]): Guess[] {
  let none = 1;
  let sum = 0;
  for (const { chance } of held) {
    none *= 1 - chance;
    sum += chance;
  }
  const played: Guess[] = [];
  for (const { card, chance } of held) if (chance > 0) played.push({ card, chance: ((1 - none) * chance) / sum });
  if (none > 0) played.push({ card: null, chance: none });
  return played;
}

function sortsOf(cards: readonly CardId[], slot: Slot): Sort[] {
  const sorts: Sort[] = [];
  for (const card of cards) {
    const { role, named, kinds } = CARDS[card];
    if (role !== slot) continue;
    const likeness = named ? card : (kinds[0] ?? card);
    const sort = sorts.find((other) => other.likeness === likeness);
    if (sort) sort.copies += 1;
    else sorts.push({ likeness, card, copies: 1 });
  }
  return sorts;
}

function isAmong(leader: string, cards: readonly string[]): boolean {
  return cards.includes(leader);
}

function takeOut(pool: CardId[], cards: readonly CardId[]): void {
  for (const card of cards) {
    const index = pool.indexOf(card);
    if (index >= 0) pool.splice(index, 1);
  }
}

/** What a seat can tell of the cards and traitors that others hold. */
export class Hands {
  /** The cards that it cannot place. */
  readonly unseen: CardId[];
  readonly #mind: Strategist;
  readonly #unseenSorts: Record<Slot, Sort[] | null> = { weapon: null, defense: null };
  readonly #held: BySlot = { weapon: new Map(), defense: new Map() };
  readonly #played: BySlot = { weapon: new Map(), defense: new Map() };

  constructor(mind: Strategist) {
    this.#mind = mind;
    const { all, discards, removed, inSight } = mind.seat.cards;
    this.unseen = [...all];
    takeOut(this.unseen, inSight);
    for (const { id } of mind.table.factions) takeOut(this.unseen, this.known(id));
    if (mind.recall) takeOut(this.unseen, [...discards, ...removed]);
  }

  known(faction: FactionId): readonly CardId[] {
    const mind = this.#mind;
    return faction === mind.me ? mind.own.hand : (mind.recall?.holds(faction) ?? []);
  }

  /** For each sort of weapon or defense, the chance that a faction holds one. */
  held(faction: FactionId, slot: Slot): Guess[] {
    const held = this.#held[slot];
    return held.get(faction) ?? kept(held, faction, this.#guess(faction, slot));
  }

  /** What a faction would play in a slot. */
  played(faction: FactionId, slot: Slot): Guess[] {
    const played = this.#played[slot];
    return played.get(faction) ?? kept(played, faction, playedFrom(this.held(faction, slot)));
  }

  /** The chance that a faction, or an ally that may do so for it, calls this leader a traitor. */
  betrayal(faction: FactionId, leader: string): number {
    const mind = this.#mind;
    const ally = mind.faction(faction)?.ally;
    const byAlly = ally && mind.traits(ally).lendsTraitors ? this.#holdsTraitor(ally, leader) : 0;
    return Math.min(1, this.#holdsTraitor(faction, leader) + byAlly);
  }

  #holdsTraitor(faction: FactionId, leader: string): number {
    const mind = this.#mind;
    const { traitors } = mind.traits(faction);
    if (traitors === 0) return 0;
    if (isAmong(leader, mind.own.traitors)) return Number(faction === mind.me);
    for (const { id, shownTraitors } of mind.table.factions)
      if (isAmong(leader, shownTraitors)) return Number(id === faction);
    if (faction === mind.me || !isLeaderId(leader) || mind.recall?.mayHoldTraitor(faction, leader) === false) return 0;
    const hidden = Math.max(0, traitors - (mind.faction(faction)?.shownTraitors.length ?? 0));
    // A faction that keeps one card of four keeps a strong leader.
    const appeal = traitors === 1 ? LEADERS[leader].strength ** 2 / 16 : 1;
    return (hidden * appeal) / (mind.table.factions.length * LEADERS_A_FACTION);
  }

  #guess(faction: FactionId, slot: Slot): Guess[] {
    const known = this.known(faction);
    const unknown = Math.max(0, (this.#mind.faction(faction)?.handSize ?? 0) - known.length);
    const sure = sortsOf(known, slot);
    const guesses: Guess[] = sure.map(({ card }) => ({ card, chance: 1 }));
    if (unknown === 0) return guesses;
    this.#unseenSorts[slot] ??= sortsOf(this.unseen, slot);
    for (const { likeness, card, copies } of this.#unseenSorts[slot]) {
      if (!sure.some((sort) => sort.likeness === likeness))
        guesses.push({ card, chance: 1 - (1 - copies / this.unseen.length) ** unknown });
    }
    return guesses;
  }
}
