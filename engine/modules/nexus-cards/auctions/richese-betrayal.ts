import { payees } from '../../../core/payments.ts';
import { BANK } from '../../../core/spice.ts';
import { RICHESE } from '../../../factions/richese/sheet.ts';
import type { Game } from '../../../kernel/game.ts';
import type { Plugin } from '../../../kernel/hooks.ts';
import { Mark } from '../../../kernel/marks.ts';
import { AUCTION_PRICE, currentAuction, unpaidBid, waivePrice } from '../../../phases/bidding/auction.ts';
import type { Lot } from '../../../phases/bidding/lots.ts';
import { saleAgreed } from '../../../phases/bidding/phase.ts';
import { type NexusEffect, nexusReaction } from '../play.ts';

const EFFECT: NexusEffect = { card: RICHESE, role: 'betrayal' };
/** After every rule that gives someone a share of the price. */
const LAST = 99;

const diverted = new Mark('richese-price-diverted', 'action');

function unpaidLot(game: Game): Lot | undefined {
  const { lot } = currentAuction(game);
  return lot?.seller === RICHESE && unpaidBid(game) ? lot : undefined;
}

/** NEX-49. */
export const richeseBetrayal: Plugin = [
  nexusReaction(saleAgreed, EFFECT, {
    id: 'richese-discards',
    rule: 'NEX-49',
    use: 'discard',
    label: () => 'the card is discarded, and nothing is paid',
    asks: (game, _seat, { buyer }) => buyer === RICHESE && unpaidLot(game)?.source === 'cache',
    form: () => null,
    resolve(game) {
      waivePrice(game);
      currentAuction(game).forfeit = 'NEX-49';
    },
  }),
  nexusReaction(saleAgreed, EFFECT, {
    id: 'richese-unpaid',
    rule: 'NEX-49',
    use: 'price',
    label: () => 'the price goes to the bank',
    asks: (game, _seat, { buyer }) => buyer !== RICHESE && unpaidLot(game) !== undefined && !diverted.isSet(game),
    form: () => null,
    resolve(game) {
      diverted.add(game);
      game.log('NEX-49', 'The price goes to the bank, not to {faction}.', { faction: RICHESE });
    },
  }),
  payees.add(
    (game, transfers, { rule }) =>
      rule === AUCTION_PRICE && diverted.isSet(game)
        ? transfers.map(({ from, amount }) => ({ from, to: BANK, amount, rule: 'NEX-49' }))
        : transfers,
    LAST,
  ),
];
