import { canUseSpecial, mightUseSpecial, useSpecial } from '../../cards/karama/special.ts';
import { EARLY, type Plugin } from '../../kernel/hooks.ts';
import { shipmentDeclared } from '../../phases/shipment/ship.ts';
import { liveShipment } from '../../phases/shipment/state.ts';
import { GUILD } from './sheet.ts';

/** GUI-10 and GUI-11. */
export const guildSpecial: Plugin = [
  shipmentDeclared.reaction({
    id: 'guild.special',
    rank: EARLY,
    label: () => 'Special Karama: stop this shipment',
    asks: (game, seat) => seat === GUILD && mightUseSpecial(game, seat) && liveShipment(game)?.offPlanet === true,
    able: canUseSpecial,
    form: (_form, game) => liveShipment(game),
    resolve(game, faction, shipment) {
      useSpecial(game, faction);
      shipment.stopped = true;
      game.log('GUI-10', '{faction} stops the shipment of {other}.', { faction, other: shipment.faction });
    },
  }),
];
