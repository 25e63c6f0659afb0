import { inDeck } from '../../core/treachery.ts';
import { defineDecision } from '../../kernel/decisions.ts';
import type { Plugin } from '../../kernel/hooks.ts';
import { Mark } from '../../kernel/marks.ts';
import { armOf, isWielded, wieldersOf } from '../../phases/battle/arms.ts';
import { spentByUse } from '../../phases/battle/discards.ts';
import { killerOf } from '../../phases/battle/judge.ts';
import { plansRevealed } from '../../phases/battle/phase.ts';
import { supposeChoices } from '../../phases/battle/what-if.ts';

const card = 'poison-tooth';
export const toothUsed = new Mark('poison-tooth-used', 'battle');
/** By faction, since a copy of the Tooth may be used while the card itself is not. */
const withheld = new Mark('poison-tooth-withheld', 'battle');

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
    else withheld.add(game, faction);
    game.log('IXC-6', `{faction} ${uses ? 'uses' : 'does not use'} the {card}.`, { faction, card });
  },
});

export const poisonTooth: Plugin = [
  inDeck(card),
  plansRevealed.add((game) => {
    for (const side of wieldersOf(game, card)) game.next(decide.ask(side.faction));
  }, 13.2),
  supposeChoices.add((game, { form }) => {
    if (isWielded(game, card) && !form.flag('tooth-withheld', 'The Poison Tooth is not used')) toothUsed.add(game);
  }, 13.2),
  killerOf.add(
    (game, killer, side) =>
      killer ?? (toothUsed.isSet(game) && armOf(game, side, 'defense') !== 'chemistry' ? card : null),
  ),
  spentByUse(card, (game, { faction }) => toothUsed.isSet(game) && !withheld.isSet(game, faction)),
];
