import type { FactionId } from '../../../../shared/factions.ts';
import { countOf, RESERVES } from '../../../../shared/forces.ts';
import { forcesAt, forcesIn, isToken } from '../../../core/forces.ts';
import { forcesToCome } from '../../../factions/richese/no-field/state.ts';
import { RICHESE } from '../../../factions/richese/sheet.ts';
import type { Game } from '../../../kernel/game.ts';
import { LATE, type Plugin } from '../../../kernel/hooks.ts';
import { freeForces, type Route, shipmentRoutes } from '../../../phases/shipment/routes.ts';
import { shipmentPaid } from '../../../phases/shipment/ship.ts';
import { hasPassive } from '../effects.ts';

/** After every rule that adds a route or changes its cargo. */
const LAST = LATE + 5;

/** RIC-32: a token that goes alone may take a force that no token needs. */
function withCompany(game: Game, faction: FactionId, route: Route): Route {
  const { cargo, lands = 0, brings = 0 } = route;
  if (!cargo?.every(isToken)) return route;
  const company = forcesAt(game, RESERVES, faction);
  const needed = lands + brings + (faction === RICHESE ? countOf(forcesToCome(game)) : 0);
  return countOf(company) > needed ? { ...route, company } : route;
}

/** SKL-43. */
export const smuggler: Plugin = [
  freeForces.add((game, count, { faction, route, to }) => {
    const space = route.offPlanet && hasPassive(game, faction, 'smuggler') && game.board.findSpace(to);
    return space && forcesIn(game, space.territory).length === 0 ? count + 1 : count;
  }),
  shipmentRoutes.add(
    (game, routes, faction) =>
      hasPassive(game, faction, 'smuggler') ? routes.map((route) => withCompany(game, faction, route)) : routes,
    LAST,
  ),
  shipmentPaid.add((game, { faction, free }) => {
    if (free) game.log('SKL-43', 'The Smuggler of {faction} brings {count} of them free.', { faction, count: free });
  }),
];
