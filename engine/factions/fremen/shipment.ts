import { ARRAKIS, type Board, type SpaceId } from '../../../shared/board/index.ts';
import { hasReservesOffPlanet } from '../../core/landing.ts';
import { reach } from '../../core/reach.ts';
import type { Plugin } from '../../kernel/hooks.ts';
import { type Route, shipmentRoutes } from '../../phases/shipment/routes.ts';
import { FREMEN } from './sheet.ts';

/** The storm never shortens the reach (FRE-4). */
export function desertReach(board: Board): SpaceId[] {
  return [...reach(board, 'the-great-flat:15', 2, null).keys()].sort();
}

export const FROM_THE_DESERT: Route = {
  id: 'desert',
  label: 'Free, within two territories of The Great Flat',
  rule: 'FRE-3',
  from: 'reserves',
  to: desertReach(ARRAKIS),
  offPlanet: false,
  price: () => 0,
};

export const fremenShipment: Plugin = [
  hasReservesOffPlanet.add((_game, offPlanet, faction) => offPlanet && faction !== FREMEN),
  shipmentRoutes.add((_game, routes, faction) =>
    faction === FREMEN ? routes.map((route) => (route.offPlanet ? FROM_THE_DESERT : route)) : routes,
  ),
];
