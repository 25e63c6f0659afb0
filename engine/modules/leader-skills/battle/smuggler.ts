import type { SpaceId } from '../../../../shared/board/index.ts';
import { placeName } from '../../../../shared/names.ts';
import { takeSpice } from '../../../core/spice.ts';
import { defineDecision } from '../../../kernel/decisions.ts';
import type { Plugin } from '../../../kernel/hooks.ts';
import { Mark } from '../../../kernel/marks.ts';
import { strengthOf } from '../../../phases/battle/judge.ts';
import { plansRevealed, resultSettled } from '../../../phases/battle/phase.ts';
import { sidesOf } from '../../../phases/battle/state.ts';
import { hasBattleEffect } from '../effects.ts';
import { pilesOf, spiceAtStake } from './piles.ts';

const due = new Mark('smuggler-spice', 'battle');

const take = defineDecision<{ place: SpaceId; amount: number }[]>('skills.smuggler-spice', {
  rule: 'SKL-44',
  title: 'Smuggler: take spice from the territory',
  isForegone: (game, seat) => pilesOf(game).length === 1 || due.count(game, seat) >= spiceAtStake(game),
  form(form, game, seat) {
    let beyond = spiceAtStake(game);
    let left = Math.min(due.count(game, seat), beyond);
    form.confirm(`Take ${left} spice`);
    return pilesOf(game).map(({ place, amount: lying }) => {
      beyond -= lying;
      const max = Math.min(lying, left);
      const spec = {
        name: place,
        label: `From ${placeName(place)}`,
        min: Math.max(0, left - beyond),
        max,
        preset: max,
      };
      const amount = form.number(spec) ?? max;
      left -= amount;
      return { place, amount };
    });
  },
  resolve(game, faction, takings) {
    for (const { place, amount } of takings.filter((taking) => taking.amount > 0)) {
      takeSpice(game, place, faction, amount);
      game.log('SKL-44', 'By its Smuggler, {faction} takes {amount} spice from {place}.', { faction, amount, place });
    }
  },
});

/** SKL-44, SKL-45. */
export const smugglerInBattle: Plugin = [
  plansRevealed.add((game) => {
    for (const side of sidesOf(game)) {
      if (hasBattleEffect(game, side, 'smuggler'))
        due.add(game, side.faction, Math.min(strengthOf(game, side), spiceAtStake(game)));
    }
  }, 11),
  resultSettled.add((game) => {
    for (const { faction, leaderKilled } of sidesOf(game)) {
      if (due.isSet(game, faction) && !leaderKilled) game.next(take.ask(faction));
    }
  }, 60),
];
