import { canUseSpecial, mightUseSpecial, playSpecial } from '../../cards/karama/special.ts';
import { EARLY, type Plugin } from '../../kernel/hooks.ts';
import { plainStep } from '../../kernel/steps.ts';
import { shipmentDeclared } from '../../phases/shipment/ship.ts';
import { liveShipment } from '../../phases/shipment/state.ts';
import { GUILD } from './sheet.ts';

const stop = plainStep('guild.special', (game) => {
  const shipment = liveShipment(game);
  if (!shipment) return;
  shipment.stopped = true;
  game.log('GUI-10', '{faction} stops the shipment of {other}.', { faction: GUILD, other: shipment.faction });
});

/** GUI-10 and GUI-11. */
export const guildSpecial: Plugin = [
  shipmentDeclared.reaction({
    id: 'guild.special',
    rank: EARLY,
    label: () => 'Special Karama: stop this shipment',
    asks: (game, seat) => seat === GUILD && mightUseSpecial(game, seat) && liveShipment(game)?.offPlanet === true,
    able: canUseSpecial,
    form: () => null,
    resolve: (game, faction) => playSpecial(game, faction, stop),
  }),
];
