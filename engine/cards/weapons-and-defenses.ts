import { CARDS, type CardId, type CardKind } from '../../shared/cards.ts';
import { inDeck } from '../core/treachery.ts';
import type { Plugin } from '../kernel/hooks.ts';
import { armKinds, armOf } from '../phases/battle/arms.ts';
import { killerOf } from '../phases/battle/judge.ts';
import { fitsSlot } from '../phases/battle/plan-rules.ts';
import { opponentOf } from '../phases/battle/state.ts';

const WEAPONS: readonly CardId[] = [
  'crysknife',
  'maula-pistol',
  'slip-tip',
  'stunner',
  'chaumas',
  'chaumurky',
  'ellaca-drug',
  'gom-jabbar',
];

const STOPPED_BY: Partial<Record<CardKind, CardKind>> = {
  'projectile-weapon': 'projectile-defense',
  'poison-weapon': 'poison-defense',
};

/** TRE-3. */
export const weaponsAndDefenses: Plugin = [
  ...WEAPONS.map((card) => inDeck(card)),
  inDeck('shield', 4),
  inDeck('snooper', 4),
  fitsSlot.add((_game, fits, { card, slot }) => fits || CARDS[card].role === slot),
  killerOf.add((game, killer, side) => {
    const defenses = armKinds(game, side, 'defense');
    const kinds = armKinds(game, opponentOf(game, side), 'weapon');
    // A special weapon has rules of its own.
    const attacks = kinds.includes('special-weapon') ? [] : kinds;
    const kills = attacks.some((attack) => STOPPED_BY[attack] && !defenses.includes(STOPPED_BY[attack]));
    return kills ? armOf(game, opponentOf(game, side), 'weapon') : killer;
  }),
];
