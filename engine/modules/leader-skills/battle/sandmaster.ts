import type { SpaceId } from '../../../../shared/board/index.ts';
import { placeSpice } from '../../../core/spice.ts';
import { defineDecision } from '../../../kernel/decisions.ts';
import { LATE, type Plugin } from '../../../kernel/hooks.ts';
import { casualtiesTaken } from '../../../phases/battle/phase.ts';
import { winningSide } from '../../../phases/battle/state.ts';
import { hasBattleEffect } from '../effects.ts';
import { pilesOf } from './piles.ts';

const ADDED = 3;

const add = defineDecision<SpaceId>('skills.sandmaster-spice', {
  rule: 'SKL-42',
  title: `Sandmaster: add ${ADDED} spice to a pile`,
  isForegone: (game) => pilesOf(game).length === 1,
  form(form, game) {
    form.confirm(`Add ${ADDED} spice`);
    return form.place('space', { name: 'pile', label: 'Pile', items: pilesOf(game).map(({ place }) => place) });
  },
  resolve(game, faction, place) {
    placeSpice(game, place, ADDED);
    game.log('SKL-42', 'By its Sandmaster, {faction} adds {amount} spice to {place}.', {
      faction,
      amount: ADDED,
      place,
    });
  },
});

/** SKL-42, late in step 4 of CAL-1. */
export const sandmasterInBattle: Plugin = [
  casualtiesTaken.add((game) => {
    const winner = winningSide(game);
    if (winner && hasBattleEffect(game, winner, 'sandmaster') && pilesOf(game).length > 0)
      game.next(add.ask(winner.faction));
  }, LATE),
];
