import { SKILLS, type SkillId } from '../../../../shared/skills.ts';
import type { Game } from '../../../kernel/game.ts';
import { EARLY, type Plugin } from '../../../kernel/hooks.ts';
import { leaderCounts, totalTerms } from '../../../phases/battle/judge.ts';
import { resultKnown } from '../../../phases/battle/phase.ts';
import { type Side, sidesOf } from '../../../phases/battle/state.ts';
import { hasBattleEffect } from '../effects.ts';

/** What a skill adds to a side's total, or takes from it. It is logged where it has counted. */
export function skillTerm(skill: SkillId, amountFor: (game: Game, side: Side) => number): Plugin {
  const { name, passive, battle } = SKILLS[skill];
  return [
    totalTerms.add((game, side) => {
      const amount = amountFor(game, side);
      return amount === 0 ? undefined : [{ label: name, amount }];
    }),
    resultKnown.add((game) => {
      const hasFought = sidesOf(game).some((side) => hasBattleEffect(game, side, skill));
      for (const { faction, sum } of sidesOf(game)) {
        const amount = sum.find(({ label }) => label === name)?.amount;
        if (amount === undefined) continue;
        const template = `{text} ${amount > 0 ? 'adds {amount} to' : 'takes {amount} from'} the total of {faction}.`;
        const use = `${skill}-${hasFought ? 'battle' : 'passive'}`;
        game.log((hasFought ? battle : passive).rule, template, { faction, text: name, amount: Math.abs(amount), use });
      }
    }, EARLY),
  ];
}

/** Strength for the skilled leader, which counts only where the leader does (SKL-10, SKL-11). */
export function leaderBonus(skill: SkillId, amountFor: (side: Side) => number): Plugin {
  return skillTerm(skill, (game, side) =>
    hasBattleEffect(game, side, skill) && leaderCounts(game, side) ? amountFor(side) : 0,
  );
}
