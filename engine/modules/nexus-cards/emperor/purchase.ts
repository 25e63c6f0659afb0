import type { FactionId } from '../../../../shared/factions.ts';
import type { Game } from '../../../kernel/game.ts';
import type { Plugin } from '../../../kernel/hooks.ts';
import { priceWaivers } from '../../../phases/bidding/fixed-price.ts';
import { canUse, mightUse, nexusTitle } from '../play.ts';
import { SECRET_ALLY, spendSecretAlly, type Use } from './uses.ts';

export function purchaseLabel(price: number): string {
  return nexusTitle(SECRET_ALLY, `show that you hold ${price} spice, and keep it`);
}

/** The table learns the price and the use, and nothing more (NXE-15). */
export function provePrice(game: Game, faction: FactionId, effect: Use['effect'], amount: number): void {
  spendSecretAlly(game, faction, effect, amount);
  game.log('NXE-15', '{faction} shows that it holds at least {amount} spice, and pays nothing.', { faction, amount });
}

/** NXE-18. */
export const fixedPricePurchase: Plugin = [
  priceWaivers.add({
    id: 'emperor-card',
    label: purchaseLabel,
    mightUse: (game, seat) => mightUse(game, seat, SECRET_ALLY),
    canUse: (game, seat) => canUse(game, seat, SECRET_ALLY),
    use: (game, seat, price) => provePrice(game, seat, 'fixed-price', price),
  }),
];
