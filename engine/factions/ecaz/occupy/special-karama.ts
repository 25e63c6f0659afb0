import { canUseSpecial, mightUseSpecial, playSpecial } from '../../../cards/karama/special.ts';
import type { Game } from '../../../kernel/game.ts';
import type { Plugin } from '../../../kernel/hooks.ts';
import { Mark } from '../../../kernel/marks.ts';
import { plainStep } from '../../../kernel/steps.ts';
import { defineMoment, topics, windowFor } from '../../../kernel/windows.ts';
import { discStrength, printedStrength, totalTerms } from '../../../phases/battle/judge.ts';
import { plansRevealed } from '../../../phases/battle/phase.ts';
import { findSide, planOf, sidesOf } from '../../../phases/battle/state.ts';
import { ECAZ } from '../sheet.ts';

const TOPIC = 'ecaz.unarmed';
const TITLE = 'Ecaz has revealed no weapon and no defense';

const unarmed = defineMoment(TOPIC, { title: () => TITLE, actor: () => ECAZ });
const added = new Mark('ecaz-special', 'battle');

/** ECA-43. */
function qualifies(game: Game): boolean {
  const side = findSide(game, ECAZ);
  if (!side) return false;
  const { weapon, defense } = planOf(side);
  return !weapon && !defense && sidesOf(game).every((each) => planOf(each).leader !== null);
}

function gapOf(game: Game): number {
  const strengths = sidesOf(game).map((side) => discStrength.ask(game, printedStrength(side), side));
  return Math.max(...strengths) - Math.min(...strengths);
}

const addGap = plainStep('ecaz.add-gap', (game) => {
  const amount = gapOf(game);
  added.add(game, ECAZ, amount);
  game.log('ECA-42', '{faction} adds {amount}, the gap between the leaders, to its number.', { faction: ECAZ, amount });
});

export const ecazSpecial: Plugin = [
  topics.add({ topic: TOPIC, title: TITLE, faction: ECAZ }),
  // Last in its step, since a defense may still be added before it.
  plansRevealed.add((game) => {
    if (findSide(game, ECAZ)) game.next(windowFor(unarmed()));
  }, 13.9),
  unarmed.reaction({
    id: 'ecaz.special',
    label: (game) => `Special Karama: add ${gapOf(game)}, the gap between the leaders`,
    asks: (game, seat) => seat === ECAZ && mightUseSpecial(game, seat) && qualifies(game),
    able: canUseSpecial,
    form: () => null,
    resolve: (game, faction) => playSpecial(game, faction, addGap),
  }),
  totalTerms.add((game, { faction }) =>
    added.isSet(game, faction) ? [{ label: 'special Karama', amount: added.count(game, faction) }] : undefined,
  ),
];
