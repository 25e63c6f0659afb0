import { deploy, deployed } from '../../../core/arrivals.ts';
import { merged, territoriesOf, transferForces } from '../../../core/forces.ts';
import { forcesRevived } from '../../../core/tanks.ts';
import { FREMEN } from '../../../factions/fremen/sheet.ts';
import type { Plugin } from '../../../kernel/hooks.ts';
import { Mark } from '../../../kernel/marks.ts';
import { phaseEnds } from '../../../phases/turn.ts';
import { defineMuster } from './muster.ts';

/** Marks a territory whose answer to the arrival waits for the end of the phase. */
const unanswered = new Mark('mustered-mid-phase', 'phase');

const muster = defineMuster({
  world: 'southern-hemisphere',
  rule: 'HOM-36',
  places: (game) => territoriesOf(game, FREMEN).flatMap(({ spaces }) => spaces),
  send(game, faction, group, place) {
    if (game.state.phase === 'revival') {
      deploy(game, faction, group, place);
      return;
    }
    // A card played at any time can interrupt an auction or a battle, which an Ambassador's effect must not upset.
    transferForces(game, group, place);
    unanswered.add(game, game.board.space(place).territory.id);
  },
});

/** HOM-36 and HOM-58. */
export const southernMuster: Plugin = [
  forcesRevived.add((game, group) => {
    const revived = merged(group.filter(({ kind }) => kind === 'fedaykin'));
    if (revived.length > 0) game.next(muster({ revived }));
  }),
  phaseEnds.add((game) => {
    for (const territory of territoriesOf(game, FREMEN))
      if (unanswered.isSet(game, territory.id)) deployed.fire(game, { faction: FREMEN, territory });
  }),
];
