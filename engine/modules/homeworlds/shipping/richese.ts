import { countOf, RESERVES, troopsOf } from '../../../../shared/forces.ts';
import { forcesAt, isToken } from '../../../core/forces.ts';
import { bringsToken, forcesToCome, tokenOnBoard } from '../../../factions/richese/no-field/state.ts';
import { RICHESE } from '../../../factions/richese/sheet.ts';
import { firstOf } from '../../../kernel/form.ts';
import type { Game } from '../../../kernel/game.ts';
import { LATE, type Plugin } from '../../../kernel/hooks.ts';
import { mayClearWay } from '../../../phases/shipment/move.ts';
import { freeToMove } from '../../../phases/shipment/movers.ts';
import { turnEnds } from '../../../phases/shipment/phase.ts';
import { type Route, shipmentRoutes } from '../../../phases/shipment/routes.ts';
import { shipmentPaid } from '../../../phases/shipment/ship.ts';
import { isPenalised } from '../occupation.ts';
import { isHigh } from '../population.ts';

const WORLD = 'planet-richese';

function withReserves(game: Game, route: Route): Route {
  if (!route.cargo || !bringsToken(route.cargo)) return route;
  const reserves = forcesAt(game, RESERVES, RICHESE);
  // A token on the board is revealed first, and takes its forces (RIC-22).
  const spare = firstOf(reserves, countOf(reserves) - countOf(forcesToCome(game)));
  return {
    ...route,
    cargo: [...route.cargo.map((token) => ({ ...token, min: 1 })), ...spare],
    note: `${route.note} Forces may go with it, in the open and at their usual price.`,
  };
}

function isPinned(game: Game): boolean {
  return tokenOnBoard(game) !== undefined && isPenalised(game, WORLD);
}

/** HOM-63, HOM-64 and HOM-66. */
export const richeseWorld: Plugin = [
  shipmentRoutes.add(
    (game, routes, faction) =>
      faction === RICHESE && isHigh(game, WORLD) ? routes.map((route) => withReserves(game, route)) : routes,
    LATE + 1,
  ),
  shipmentPaid.add((game, { faction, group, free = 0 }) => {
    const real = group.filter((stack) => !isToken(stack));
    if (bringsToken(group) && countOf(real) > free)
      game.log('HOM-63', '{faction} sends {forces} with its No-Field.', { faction, forces: troopsOf(real) });
  }),
  freeToMove.add((game, count, stack) => (isToken(stack) && isPinned(game) ? 0 : count)),
  // Revealing the token would free its forces to move.
  mayClearWay.add((game, may, faction) => may || (faction === RICHESE && isPinned(game))),
  turnEnds.add((game, faction) => {
    if (faction === RICHESE && isPinned(game))
      game.log('HOM-64', 'The No-Field of {faction} cannot move while its Homeworld is low or occupied.', { faction });
  }),
];
