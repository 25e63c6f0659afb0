import type { FactionId } from '../../../../shared/factions.ts';
import { deploy } from '../../../core/arrivals.ts';
import { worldsOf } from '../../../core/worlds.ts';
import { freeRevivalPays } from '../../../factions/tleilaxu/revival-income.ts';
import { TLEILAXU } from '../../../factions/tleilaxu/sheet.ts';
import type { Game } from '../../../kernel/game.ts';
import type { Plugin } from '../../../kernel/hooks.ts';
import { Mark } from '../../../kernel/marks.ts';
import { freeRevivalUsed, revivalGranted } from '../../../phases/revival/forces.ts';
import { beforeRevivals } from '../../../phases/revival/phase.ts';
import { isPenalised } from '../occupation.ts';
import { defineMuster } from './muster.ts';

const WORLD = 'tleilax';

const beganLow = new Mark('tleilax-began-low', 'phase');

const muster = defineMuster({
  world: WORLD,
  rule: 'HOM-55',
  places: (game) => [...game.board.spaceIds, ...worldsOf(game).filter((world) => world !== WORLD)],
  send: deploy,
});

function paysNothing(game: Game, faction: FactionId): boolean {
  return faction !== TLEILAXU && beganLow.isSet(game);
}

/** HOM-55, HOM-56 and HOM-58. */
export const tleilaxRevival: Plugin = [
  revivalGranted.add((game, { faction, free }) => {
    if (faction === TLEILAXU && free.length > 0) game.next(muster({ revived: free }));
  }),
  beforeRevivals.add((game) => {
    if (isPenalised(game, WORLD)) beganLow.add(game);
  }),
  freeRevivalPays.add((game, pays, faction) => pays && !paysNothing(game, faction)),
  freeRevivalUsed.add((game, other) => {
    if (paysNothing(game, other))
      game.log('HOM-56', '{place} began the phase low or occupied, so the free revival of {other} pays nothing.', {
        place: WORLD,
        other,
      });
  }),
];
