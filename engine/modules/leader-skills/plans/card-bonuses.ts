import { CARDS, type CardKind } from '../../../../shared/cards.ts';
import { isLeaderId } from '../../../../shared/leaders.ts';
import type { SkillId } from '../../../../shared/skills.ts';
import type { Game } from '../../../kernel/game.ts';
import type { Plugin } from '../../../kernel/hooks.ts';
import { type Arm, armOf } from '../../../phases/battle/arms.ts';
import { leaderCounts } from '../../../phases/battle/judge.ts';
import { kindsIn } from '../../../phases/battle/plan-rules.ts';
import { cardsIn, planOf, type Side } from '../../../phases/battle/state.ts';
import { hasBattleEffect, hasPassive } from '../effects.ts';
import { skillTerm } from './term.ts';

const FOR_SKILLED = 3;
const FOR_ANOTHER = 1;

type Test = (game: Game, side: Side) => boolean;

/** A card that merely works as another kind is not played in that role (SKL-19, STR-7). */
function plays(slot: Arm['slot'], kind: CardKind): Test {
  return (game, side) => kindsIn(game, armOf(game, side, slot), slot).includes(kind);
}

function cardBonus(skill: SkillId, hasCard: Test): Plugin {
  return skillTerm(skill, (game, side) => {
    if (!isLeaderId(planOf(side).leader) || !leaderCounts(game, side) || !hasCard(game, side)) return 0;
    if (hasBattleEffect(game, side, skill)) return FOR_SKILLED;
    return hasPassive(game, side.faction, skill) ? FOR_ANOTHER : 0;
  });
}

/** SKL-18 to SKL-20. */
export const cardBonuses: Plugin = [
  ...cardBonus('warmaster', (_game, side) => cardsIn(planOf(side)).some((card) => CARDS[card].role === 'worthless')),
  ...cardBonus('master-of-assassins', plays('weapon', 'poison-weapon')),
  ...cardBonus('swordmaster-of-ginaz', plays('weapon', 'projectile-weapon')),
  ...cardBonus('killer-medic', plays('defense', 'poison-defense')),
  ...cardBonus('prana-bindu-adept', plays('defense', 'projectile-defense')),
];
