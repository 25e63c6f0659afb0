import { isLocationId } from '../../../shared/discoveries.ts';
import { entryGuard, fullRefusal } from '../../core/arrivals.ts';
import { inStorm } from '../../core/occupancy.ts';
import { desertReach, FROM_THE_DESERT } from '../../factions/fremen/shipment.ts';
import { LATE, type Plugin, refuse } from '../../kernel/hooks.ts';
import { shipmentRoutes } from '../../phases/shipment/routes.ts';
import { shipmentPaid } from '../../phases/shipment/ship.ts';

/** DIS-23 to DIS-25. The price follows from the board's terrain. */
export const locationArrival: Plugin = [
  shipmentRoutes.add(
    (game, routes) =>
      routes.map((route) =>
        route.id === FROM_THE_DESERT.id
          ? { ...route, to: [...(route.to ?? []), ...desertReach(game.board).filter(isLocationId)] }
          : route,
      ),
    LATE,
  ),
  fullRefusal.add((_game, usual, { id }) =>
    isLocationId(id) ? refuse('DIS-24', 'Two other factions already occupy that location.') : usual,
  ),
  // Not even the Fremen, who may land in a storm elsewhere.
  entryGuard.add((game, { space }) =>
    isLocationId(space.id) && inStorm(game, space) ? refuse('DIS-25', 'The storm closes that location.') : undefined,
  ),
  shipmentPaid.add((game, { faction, to: place, fullPrice }) => {
    if (fullPrice > 0 && isLocationId(place))
      game.log('DIS-23', '{faction} ships to {place} at the price of a stronghold.', { faction, place });
  }),
];
