import { CARD_IDS, CARDS, type CardId, type CardKind } from '../../../shared/cards.ts';
import type { CardSense } from './lore.ts';

/** What a card, or an empty slot, does in a battle. It is worked out once, since planning asks many thousand times. */
export interface Arm {
  /** Its place in the two lists below. */
  index: number;
  /** For each defense: whether this weapon kills the foe's leader through it, and its player's own. */
  kills: readonly boolean[];
  killsOwn: readonly boolean[];
  isShield: boolean;
  mirrors: boolean;
  explodes: boolean;
  silences: boolean;
  byUndialed: boolean;
  bonus: number;
}

const COUNTERS: Partial<Record<CardKind, CardKind>> = {
  'projectile-weapon': 'projectile-defense',
  'poison-weapon': 'poison-defense',
};

const SLOT_FILLERS = [null, ...CARD_IDS];

function killsByKind(weapon: CardId, defense: CardId | null): boolean {
  return CARDS[weapon].kinds.some((kind) => {
    const counter = COUNTERS[kind];
    return counter && !(defense && CARDS[defense].kinds.includes(counter));
  });
}

export function armOf(card: CardId | null, sense: CardSense): Arm {
  return {
    index: SLOT_FILLERS.indexOf(card),
    kills: SLOT_FILLERS.map((defense) => card !== null && (sense.kills?.(defense) ?? killsByKind(card, defense))),
    killsOwn: SLOT_FILLERS.map((defense) => sense.killsOwn?.(defense) === true),
    isShield: card !== null && CARDS[card].shield === true,
    mirrors: sense.mirrors === true,
    explodes: sense.explodes === true,
    silences: sense.silences === true,
    byUndialed: sense.byUndialed === true,
    bonus: sense.bonus ?? 0,
  };
}

export function kills(weapon: Arm, defense: Arm): boolean {
  return weapon.kills[defense.index] === true;
}
