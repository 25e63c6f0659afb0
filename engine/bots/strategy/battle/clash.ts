import { CARDS, type CardId } from '../../../../shared/cards.ts';
import { kills } from '../hands.ts';
import type { Lore } from '../lore.ts';

export interface Arms {
  weapon: CardId | null;
  defense: CardId | null;
}

/** What the cards of two plans do to each other. */
export interface Clash {
  slays: boolean;
  isSlain: boolean;
  explodes: boolean;
  /** No leader adds strength. */
  isSilent: boolean;
  byUndialed: boolean;
}

function isShield(card: CardId | null): boolean {
  return card !== null && CARDS[card].shield === true;
}

export function clashOf(lore: Lore, own: Arms, foe: Arms): Clash {
  const ownWeapon = lore.card(own.weapon).mirrors ? foe.weapon : own.weapon;
  const foeWeapon = lore.card(foe.weapon).mirrors ? own.weapon : foe.weapon;
  const [mine, theirs] = [lore.card(ownWeapon), lore.card(foeWeapon)];
  return {
    slays: kills(lore, ownWeapon, foe.defense) || theirs.killsOwn?.(foe.defense) === true,
    isSlain: kills(lore, foeWeapon, own.defense) || mine.killsOwn?.(own.defense) === true,
    explodes: (mine.explodes ?? theirs.explodes ?? false) && (isShield(own.defense) || isShield(foe.defense)),
    isSilent: mine.silences ?? theirs.silences ?? false,
    byUndialed: mine.byUndialed ?? theirs.byUndialed ?? false,
  };
}
