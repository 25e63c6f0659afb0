import type { CardId } from '../../../../shared/cards.ts';
import { type Arm, kills } from '../armoury.ts';
import type { Lore } from '../lore.ts';

export interface Arms {
  weapon: Arm;
  defense: Arm;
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

export function armsOf(lore: Lore, weapon: CardId | null, defense: CardId | null): Arms {
  return { weapon: lore.arm(weapon), defense: lore.arm(defense) };
}

export function clashOf(own: Arms, foe: Arms): Clash {
  const mine = own.weapon.mirrors ? foe.weapon : own.weapon;
  const theirs = foe.weapon.mirrors ? own.weapon : foe.weapon;
  return {
    slays: kills(mine, foe.defense) || theirs.killsOwn[foe.defense.index] === true,
    isSlain: kills(theirs, own.defense) || mine.killsOwn[own.defense.index] === true,
    explodes: (mine.explodes || theirs.explodes) && (own.defense.isShield || foe.defense.isShield),
    isSilent: mine.silences || theirs.silences,
    byUndialed: mine.byUndialed || theirs.byUndialed,
  };
}
