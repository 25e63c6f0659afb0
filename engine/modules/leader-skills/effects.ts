import type { FactionId } from '../../../shared/factions.ts';
import { LEADERS } from '../../../shared/leaders.ts';
import type { SkillId } from '../../../shared/skills.ts';
import { leaderState } from '../../core/leaders.ts';
import type { Game } from '../../kernel/game.ts';
import { Mark } from '../../kernel/marks.ts';
import { currentBattle, findSide, type Side } from '../../phases/battle/state.ts';
import { leaderWith } from './deck.ts';

/** Set for a skill whose disc and card are behind the shield for this battle (SKL-5). */
export const behindShield = new Mark('skill-behind-shield', 'battle');

/**
 * Whether the skilled leader is in this side's revealed plan, and is not known to be killed (SKL-6, SKL-9, SKL-15).
 * Deaths are known once the battle is judged.
 */
export function hasBattleEffect(game: Game, side: Side, skill: SkillId): boolean {
  const leader = leaderWith(game, skill);
  return (
    leader !== undefined &&
    currentBattle(game).stage !== 'planning' &&
    side.plan?.leader === leader &&
    !side.leaderKilled
  );
}

/** The faction that has a skill's passive effect now, which is a public fact (SKL-4, SKL-6, SKL-15). */
export function passiveHolder(game: Game, skill: SkillId): FactionId | undefined {
  const leader = leaderWith(game, skill);
  if (!leader) return undefined;
  const { faction } = LEADERS[leader];
  if (leaderState(game, leader).holder !== faction) return undefined;
  if (!behindShield.isSet(game, skill)) return faction;
  const side = findSide(game, faction);
  return side && hasBattleEffect(game, side, skill) ? faction : undefined;
}

export function hasPassive(game: Game, faction: FactionId, skill: SkillId): boolean {
  return passiveHolder(game, skill) === faction;
}
