import { forcesOnBoard } from '../../core/forces.ts';
import { halve } from '../../core/spice.ts';
import { crossShipment, returnShipment } from '../../factions/guild/shipping.ts';
import { LATE, type Plugin } from '../../kernel/hooks.ts';
import { shipmentDiscount, shipmentRoutes } from '../../phases/shipment/routes.ts';
import { mayGainRoute } from '../../phases/shipment/ship.ts';
import { visitorsReturn } from '../homeworlds/shipping/routes.ts';
import { mightUse, type NexusEffect } from './play.ts';
import { shipmentTerms } from './shipment-terms.ts';

const rule = 'NEX-34';
const effect: NexusEffect = { card: 'guild', role: 'secret-ally' };
const terms = shipmentTerms(effect, {
  kind: 'nexus.guild-secret-ally',
  rule,
  title: 'ship as the Guild does',
  text: 'ship at half price, across the planet or back to reserves',
});

/** NEX-34 and NEX-35. */
export const guildSecretAlly: Plugin = [
  ...terms.plugin,
  mayGainRoute.add(
    (game, may, faction) => may || (mightUse(game, faction, effect) && forcesOnBoard(game, faction).length > 0),
  ),
  shipmentDiscount.add((game, discount, faction) => (terms.holdFor(game, faction) ? { rule } : discount)),
  shipmentRoutes.add((game, routes, faction) => {
    if (!terms.holdFor(game, faction)) return routes;
    const homeward = [returnShipment(rule), ...visitorsReturn(game, faction)];
    return [...routes, crossShipment(rule), ...homeward.map((route) => ({ ...route, rule, price: halve }))];
  }, LATE),
];
