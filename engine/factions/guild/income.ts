import { claimed, payees, transfersFor } from '../../core/payments.ts';
import type { Plugin } from '../../kernel/hooks.ts';
import { Power } from '../../kernel/powers.ts';
import { shipmentPowers } from '../../phases/shipment/ship.ts';
import { billOf, liveShipment } from '../../phases/shipment/state.ts';
import { GUILD } from './sheet.ts';

const power = new Power('guild.income', {
  name: 'its right to the payment',
  rule: 'GUI-2',
  lasts: 'action',
  moot(game) {
    const shipment = liveShipment(game);
    return !shipment || !transfersFor(game, billOf(game, shipment)).some(({ to }) => to === GUILD);
  },
});

export const guildIncome: Plugin = [
  power.listedFor(GUILD),

  shipmentPowers.add(() => [power.by(GUILD)]),
  payees.add((game, transfers, { purpose }) =>
    purpose === 'shipment'
      ? transfers.map((transfer) =>
          transfer.from === GUILD ? transfer : claimed(transfer, GUILD, 'GUI-2', power.isCancelled(game)),
        )
      : transfers,
  ),
];
