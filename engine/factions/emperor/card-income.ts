import type { FactionId } from '../../../shared/factions.ts';
import { sideOf } from '../../core/alliances.ts';
import { claimed, payees } from '../../core/payments.ts';
import { BANK } from '../../core/spice.ts';
import type { Game } from '../../kernel/game.ts';
import type { Plugin } from '../../kernel/hooks.ts';
import { Power } from '../../kernel/powers.ts';
import { AUCTION_PRICE, currentAuction } from '../../phases/bidding/auction.ts';
import { fixedPricePowers, purchasePowers } from '../../phases/bidding/phase.ts';
import { EMPEROR } from './sheet.ts';

const power = new Power('emperor.card-income', {
  name: 'its right to the payment',
  rule: 'EMP-2',
  lasts: 'action',
  moot: (game) => currentAuction(game).paid,
});

/** A power of its own, since such a purchase can interrupt an auction. */
const fixedPrice = new Power('emperor.fixed-price-income', {
  name: 'its right to a fixed card price',
  rule: 'EMP-2',
  lasts: 'action',
});

/** Of a seller's price only the seller's own spice comes to the Emperor (RIC-12, RIC-13). */
function mayEarn(game: Game, buyer: FactionId): boolean {
  const { lot } = currentAuction(game);
  return buyer !== EMPEROR && (!lot || sideOf(game, buyer).includes(lot.seller));
}

export const cardIncome: Plugin = [
  power.listedFor(EMPEROR),
  fixedPrice.listedFor(EMPEROR),
  purchasePowers.add((game, buyer) => (mayEarn(game, buyer) ? [power.by(EMPEROR)] : undefined)),
  fixedPricePowers.add((_game, buyer) => (buyer === EMPEROR ? undefined : [fixedPrice.by(EMPEROR)])),
  payees.add((game, transfers, { purpose, buyer, rule }) => {
    if (purpose !== 'card' || buyer === EMPEROR) return transfers;
    const isCancelled = (rule === AUCTION_PRICE ? power : fixedPrice).isCancelled(game);
    return transfers.map((transfer) =>
      transfer.to === BANK ? claimed(transfer, EMPEROR, 'EMP-2', isCancelled) : transfer,
    );
  }),
];
