import { payees } from '../../core/payments.ts';
import type { Plugin } from '../../kernel/hooks.ts';
import { Power } from '../../kernel/powers.ts';
import { currentAuction } from '../../phases/bidding/auction.ts';
import { purchasePowers } from '../../phases/bidding/phase.ts';
import { EMPEROR } from './sheet.ts';

const power = new Power('emperor.card-income', {
  name: 'its right to the payment',
  rule: 'EMP-2',
  lasts: 'action',
  moot: (game) => currentAuction(game).paid,
});

export const cardIncome: Plugin = [
  power.listedFor(EMPEROR),

  purchasePowers.add((_game, buyer) => (buyer === EMPEROR ? undefined : [power.by(EMPEROR)])),
  payees.add((game, transfers, { purpose, buyer }) =>
    purpose === 'card' && buyer !== EMPEROR && !power.isCancelled(game)
      ? transfers.map((transfer) => ({ ...transfer, to: EMPEROR, rule: 'EMP-2' }))
      : transfers,
  ),
];
