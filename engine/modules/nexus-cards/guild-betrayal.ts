import { payees } from '../../core/payments.ts';
import type { Game } from '../../kernel/game.ts';
import { LATE, type Plugin } from '../../kernel/hooks.ts';
import { Mark } from '../../kernel/marks.ts';
import { shipmentDeclared } from '../../phases/shipment/ship.ts';
import { billOf, liveShipment } from '../../phases/shipment/state.ts';
import { nexusReaction } from './play.ts';

const rule = 'NEX-32';
const diverted = new Mark('shipment-fee-diverted', 'action');

function feeOf(game: Game): number {
  const shipment = liveShipment(game);
  return shipment ? billOf(game, shipment).amount : 0;
}

/** NEX-32. */
export const guildBetrayal: Plugin = [
  nexusReaction(
    shipmentDeclared,
    { card: 'guild', role: 'betrayal' },
    {
      id: 'nexus.guild-betrayal',
      rule,
      label: (game) => `take the ${feeOf(game)} spice for this shipment`,
      asks: (game) => feeOf(game) > 0 && !game.order.some((id) => diverted.isSet(game, id)),
      form: () => null,
      resolve: (game, faction) => diverted.add(game, faction),
    },
  ),
  // It comes after Karama's price, which would send the payment to the bank.
  payees.add((game, transfers, { purpose }) => {
    const to = purpose === 'shipment' && game.order.find((id) => diverted.isSet(game, id));
    return to ? transfers.map((transfer) => ({ ...transfer, to, rule })) : transfers;
  }, LATE + 1),
];
