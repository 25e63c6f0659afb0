import { LATE, type Plugin } from '../../kernel/hooks.ts';
import { Mark } from '../../kernel/marks.ts';
import { Power, usePower } from '../../kernel/powers.ts';
import { plainStep } from '../../kernel/steps.ts';
import { bidding, currentAuction } from '../../phases/bidding/auction.ts';
import { isFaceUp } from '../../phases/bidding/lots.ts';
import { auctionWon, cardBought, cardComesUp, cardExchanged, purchasePowers } from '../../phases/bidding/phase.ts';
import { ATREIDES } from './sheet.ts';

const power = new Power('atreides.auction-look', {
  name: 'its look at the card on auction',
  rule: 'ATR-3',
  lasts: 'phase',
});

// The look at each later card is announced with the purchase before it, which saves the table a window.
const announced = new Mark('auction-look-announced', 'phase');
/** The buyer may ask for a window of its own, since the card it is buying may be a Karama. */
const deferred = new Mark('auction-look-deferred', 'action');

const look = plainStep('atreides.auction-look', (game) => {
  const { card, seenBy } = currentAuction(game);
  seenBy.push(ATREIDES);
  game.reveal([ATREIDES], 'ATR-2', 'The card on auction is {card}.', { card });
});

const reset = plainStep('atreides.auction-look-over', (game) => {
  power.restore(game);
  announced.clear(game);
});

const offerLook = plainStep('atreides.offer-look', (game) => {
  if (!announced.isSet(game)) usePower(game, power.by(ATREIDES), look);
  else if (!power.isCancelled(game)) game.next(look);
  game.next(reset);
});

export const auctionLook: Plugin = [
  power.listedFor(ATREIDES),
  cardComesUp.add((game) => {
    if (!isFaceUp(currentAuction(game).lot)) game.next(offerLook);
  }),
  purchasePowers.add(
    (game) => (bidding(game).row.length > 0 ? [power.by(ATREIDES, { detail: 'the next one' })] : undefined),
    LATE,
  ),
  cardBought.add((game) => {
    if (bidding(game).row.length > 0 && !deferred.isSet(game)) announced.add(game);
  }),
  auctionWon.reaction({
    id: 'see-first',
    rank: LATE,
    label: () => 'Take your card first, and be asked again before Atreides looks at the next',
    asks: (game, seat, { buyer }) =>
      seat === buyer &&
      seat !== ATREIDES &&
      bidding(game).row.length > 0 &&
      !deferred.isSet(game) &&
      !power.isCancelled(game),
    able: () => true,
    form: () => null,
    resolve(game, faction) {
      deferred.add(game);
      game.reveal(null, 'ATR-3', '{faction} will see its card before the next look is announced.', { faction });
    },
  }),
  cardExchanged.add((game) => {
    if (!power.isCancelled(game)) announced.clear(game);
  }),
];
