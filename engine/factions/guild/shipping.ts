import { RESERVES } from '../../../shared/forces.ts';
import { halve } from '../../core/spice.ts';
import type { Plugin } from '../../kernel/hooks.ts';
import { type Route, shipmentDiscount, shipmentRoutes } from '../../phases/shipment/routes.ts';
import { shippingPower } from '../../phases/shipment/state.ts';
import { GUILD } from './sheet.ts';

export function crossShipment(rule: string): Route {
  return { id: 'cross', label: 'Across the planet', rule, from: 'board', offPlanet: false };
}

export function returnShipment(rule: string): Route {
  return { id: 'return', label: 'Back to reserves', rule, from: 'board', to: [RESERVES], offPlanet: false };
}

const halfPrice = shippingPower('guild.half-price', 'its half price', 'GUI-3');
export const ownRoutes = shippingPower('guild.routes', 'its shipment from the planet', 'GUI-4');

const ROUTES: readonly Route[] = [
  { ...crossShipment('GUI-4'), power: ownRoutes.by(GUILD) },
  { ...returnShipment('GUI-4'), price: halve, power: ownRoutes.by(GUILD) },
];

export const guildShipping: Plugin = [
  halfPrice.listedFor(GUILD),
  ownRoutes.listedFor(GUILD),

  shipmentDiscount.add((game, discount, faction) =>
    faction === GUILD && !halfPrice.isCancelled(game) ? { rule: 'GUI-3', power: halfPrice.by(GUILD) } : discount,
  ),
  shipmentRoutes.add((game, routes, faction) =>
    faction === GUILD && !ownRoutes.isCancelled(game) ? [...routes, ...ROUTES] : routes,
  ),
];
