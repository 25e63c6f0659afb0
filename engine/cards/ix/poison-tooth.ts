import { inDeck } from '../../core/treachery.ts';
import { defineDecision } from '../../kernel/decisions.ts';
import type { Plugin } from '../../kernel/hooks.ts';
import { Mark } from '../../kernel/marks.ts';
import { isSpentInBattle } from '../../phases/battle/discards.ts';
import { leaderDies } from '../../phases/battle/judge.ts';
import { plansRevealed } from '../../phases/battle/phase.ts';
import { isSoleCaller, planOf, sidesOf } from '../../phases/battle/state.ts';

const card = 'poison-tooth';
export const toothUsed = new Mark('poison-tooth-used', 'battle');

const decide = defineDecision<boolean>('poison-tooth', {
  rule: 'IXC-6',
  title: 'Use the Poison Tooth',
  form(form) {
    form.confirm('Use it');
    form.note('It attacks both leaders. Only Chemistry as a defense saves one.');
    return !form.passes('Do not use it');
  },
  resolve(game, faction, uses) {
    if (uses) toothUsed.add(game);
    game.log('IXC-6', `{faction} ${uses ? 'uses' : 'does not use'} the {card}.`, { faction, card });
  },
});

export const poisonTooth: Plugin = [
  inDeck(card),
  plansRevealed.add((game) => {
    for (const side of sidesOf(game)) if (planOf(side).weapon === card) game.next(decide.ask(side.faction));
  }, 13),
  leaderDies.add((game, dies, side) => dies || (toothUsed.isSet(game) && planOf(side).defense !== 'chemistry')),
  isSpentInBattle.add(
    (game, spent, played) =>
      spent || (played.card === card && toothUsed.isSet(game) && !isSoleCaller(game, played.side)),
  ),
];
