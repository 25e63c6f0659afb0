import { CARDS, type CardId, type CardKind } from '../../shared/cards.ts';
import { inDeck } from '../core/treachery.ts';
import type { Plugin } from '../kernel/hooks.ts';
import { leaderDies } from '../phases/battle/judge.ts';
import { fitsSlot, kindsIn } from '../phases/battle/plan-rules.ts';
import { opponentOf, planOf } from '../phases/battle/state.ts';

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
  leaderDies.add((game, dies, side) => {
    const defenses = kindsIn(game, planOf(side).defense, 'defense');
    const { weapon } = planOf(opponentOf(game, side));
    // A special weapon has rules of its own.
    const attacks = weapon && CARDS[weapon].kinds.includes('special-weapon') ? [] : kindsIn(game, weapon, 'weapon');
    return dies || attacks.some((attack) => STOPPED_BY[attack] && !defenses.includes(STOPPED_BY[attack]));
  }),
];
