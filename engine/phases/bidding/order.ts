import type { FactionId } from '../../../shared/factions.ts';
import { hasRoom } from '../../core/treachery.ts';
import type { OrderedStep } from '../../core/turn-order.ts';
import { dismiss } from '../../kernel/decisions.ts';
import type { Game } from '../../kernel/game.ts';
import { biddingOrder, currentAuction } from './auction.ts';
import { bidOrPass } from './bid.ts';

/** Those who may bid on this card, in their order. */
export function bidders(game: Game): FactionId[] {
  return biddingOrder(game).filter((faction) => hasRoom(game, faction));
}

/** A changed order holds for this card alone, and does not change who opens the next. */
export function auctionOrder(game: Game): OrderedStep {
  const auction = currentAuction(game);
  return {
    id: 'auction',
    name: 'this auction',
    allows(faction, end) {
      const { acted = [] } = auction;
      const order = bidders(game);
      if (!order.includes(faction) || order.at(end === 'first' ? 0 : -1) === faction) return false;
      return end === 'first' ? acted.length === 0 : !acted.includes(faction);
    },
    move(faction, end) {
      const others = biddingOrder(game).filter((other) => other !== faction);
      auction.order = end === 'first' ? [faction, ...others] : [...others, faction];
      dismiss(game, bidOrPass);
    },
  };
}
