import { CARDS, type CardId, type CardKind } from '../../../shared/cards.ts';
import type { FactionId } from '../../../shared/factions.ts';
import { isLeaderId, LEADERS } from '../../../shared/leaders.ts';
import type { Lore } from './lore.ts';
import type { Strategist } from './strategist.ts';

export type Slot = 'weapon' | 'defense';

/** A card that stands for all that work as it does, or null for none, with a chance. */
export interface Guess {
  card: CardId | null;
  chance: number;
}

type BySlot = Record<Slot, Map<FactionId, Guess[]>>;

const COUNTERS: Partial<Record<CardKind, CardKind>> = {
  'projectile-weapon': 'projectile-defense',
  'poison-weapon': 'poison-defense',
};
const LEADERS_A_FACTION = 5;

export function kills(lore: Lore, weapon: CardId | null, defense: CardId | null): boolean {
  if (!weapon) return false;
  const special = lore.card(weapon).kills?.(defense);
  if (special !== undefined) return special;
  return CARDS[weapon].kinds.some((kind) => {
    const counter = COUNTERS[kind];
    return counter && !(defense && CARDS[defense].kinds.includes(counter));
  });
}

/** What is played from a hand that holds each card with these chances, if it plays any one that it has. */
export function playedFrom(held: readonly Guess[]): Guess[] {
  const none = held.reduce((chance, guess) => chance * (1 - guess.chance), 1);
  const sum = held.reduce((total, { chance }) => total + chance, 0);
  const played = held.flatMap(({ card, chance }) =>
    chance > 0 ? [{ card, chance: ((1 - none) * chance) / sum }] : [],
  );
  return none > 0 ? [...played, { card: null, chance: none }] : played;
}

function likeness(card: CardId): string {
  const { named, kinds } = CARDS[card];
  return named ? card : (kinds[0] ?? card);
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
    const guesses = this.#held[slot].get(faction) ?? this.#guess(faction, slot);
    this.#held[slot].set(faction, guesses);
    return guesses;
  }

  /** What a faction would play in a slot. */
  played(faction: FactionId, slot: Slot): Guess[] {
    const guesses = this.#played[slot].get(faction) ?? playedFrom(this.held(faction, slot));
    this.#played[slot].set(faction, guesses);
    return guesses;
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
    const isIn = (cards: readonly string[]): boolean => cards.includes(leader);
    if (traitors === 0) return 0;
    if (isIn(mind.own.traitors)) return Number(faction === mind.me);
    const shower = mind.table.factions.find(({ shownTraitors }) => isIn(shownTraitors));
    if (shower) return Number(shower.id === faction);
    if (faction === mind.me || !isLeaderId(leader) || mind.recall?.mayHoldTraitor(faction, leader) === false) return 0;
    const hidden = Math.max(0, traitors - (mind.faction(faction)?.shownTraitors.length ?? 0));
    // A faction that keeps one card of four keeps a strong leader.
    const appeal = traitors === 1 ? LEADERS[leader].strength ** 2 / 16 : 1;
    return (hidden * appeal) / (mind.table.factions.length * LEADERS_A_FACTION);
  }

  #guess(faction: FactionId, slot: Slot): Guess[] {
    const known = this.known(faction);
    const unknown = Math.max(0, (this.#mind.faction(faction)?.handSize ?? 0) - known.length);
    const sorts = new Map<string, { card: CardId; copies: number; isKnown: boolean }>();
    const count = (card: CardId, isKnown: boolean): void => {
      if (CARDS[card].role !== slot) return;
      const sort = sorts.get(likeness(card)) ?? { card, copies: 0, isKnown };
      sort.copies += 1;
      sorts.set(likeness(card), sort);
    };
    for (const card of known) count(card, true);
    if (unknown > 0) for (const card of this.unseen) count(card, false);
    return [...sorts.values()].map(({ card, copies, isKnown }) => ({
      card,
      chance: isKnown ? 1 : 1 - (1 - copies / this.unseen.length) ** unknown,
    }));
  }
}
