import type { FactionId } from '../../../../shared/factions.ts';
import { nameOf } from '../../../../shared/names.ts';
import { hasRoom } from '../../../core/treachery.ts';
import type { Form } from '../../../kernel/form.ts';
import type { Game } from '../../../kernel/game.ts';
import { biddingOrder, currentAuction, roundFrom } from '../../../phases/bidding/auction.ts';
import { bidOrPass } from '../../../phases/bidding/bid.ts';
import { defineMethod, type Method } from '../../../phases/bidding/lots.ts';
import { RICHESE } from '../sheet.ts';

export const onceAround: Method = defineMethod({
  id: 'once-around',
  name: 'Once Around',
  rule: 'RIC-9',
  summary: 'Each faction has one chance to top the high bid.',
  oneBid: true,
  inTurn: true,
  next(game) {
    const { last } = currentAuction(game);
    const order = biddingOrder(game);
    const bidder = order.slice(last ? order.indexOf(last) + 1 : 0).find((faction) => hasRoom(game, faction));
    return bidder ? [bidOrPass.ask(bidder)] : [];
  },
});

/** Asks which way round, and gives the order of bids, which ends with Richese. */
export function directionField(form: Form, game: Game): FactionId[] | undefined {
  // Storm order runs counterclockwise (STO-10).
  const items = [
    { id: 'counterclockwise', label: 'Counterclockwise', order: roundFrom(game.order, RICHESE) },
    { id: 'clockwise', label: 'Clockwise', order: roundFrom(game.order.toReversed(), RICHESE) },
  ];
  return form.one({
    name: 'direction',
    label: 'Direction',
    items,
    text: ({ label, order }) =>
      `${label}: ${order
        .filter((faction) => hasRoom(game, faction) || faction === RICHESE)
        .map(nameOf)
        .join(', ')}`,
  })?.order;
}
