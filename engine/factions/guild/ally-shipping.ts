import { LATE, type Plugin } from '../../kernel/hooks.ts';
import { type Route, shipmentDiscount, shipmentRoutes } from '../../phases/shipment/routes.ts';
import { shipping, shippingPower } from '../../phases/shipment/state.ts';
import { consentOf } from '../consent.ts';
import { GUILD } from './sheet.ts';
import { crossShipment } from './shipping.ts';

const halfPrice = shippingPower('guild.ally-half-price', 'its half price for its ally', 'GUI-7');
const allyRoutes = shippingPower('guild.ally-routes', 'its cross-shipment for its ally', 'GUI-7');
const consent = consentOf(
  GUILD,
  'guild.ally-terms',
  'half price and cross-shipment',
  (game) => !shipping(game).declared,
);

const CROSS: Route = { ...crossShipment('GUI-7'), power: allyRoutes.by(GUILD) };
const FROM_RESERVES: Route = {
  ...CROSS,
  id: 'cross-reserves',
  label: 'By the Guild, from reserves to anywhere',
  rule: 'GUI-8',
  from: 'reserves',
};

export const allyShipping: Plugin = [
  halfPrice.listedFor(GUILD),
  allyRoutes.listedFor(GUILD),

  shipmentDiscount.add((game, discount, faction) =>
    consent.favours(game, faction) && !halfPrice.isCancelled(game)
      ? { rule: 'GUI-7', power: halfPrice.by(GUILD) }
      : discount,
  ),
  shipmentRoutes.add((game, routes, faction) => {
    if (!consent.favours(game, faction) || allyRoutes.isCancelled(game)) return routes;
    return routes.some((route) => route.offPlanet) ? [...routes, CROSS] : [...routes, FROM_RESERVES, CROSS];
  }, LATE),
  ...consent.plugin,
];
