import type { Facts } from '../../../../shared/log.ts';
import { sideOf } from '../../../core/alliances.ts';
import { pledgedTo } from '../../../core/payments.ts';
import { spendable } from '../../../core/spice.ts';
import { EMPEROR } from '../../../factions/emperor/sheet.ts';
import type { Game } from '../../../kernel/game.ts';
import type { Plugin } from '../../../kernel/hooks.ts';
import { note, publicNotes } from '../../../kernel/notes.ts';
import { type Bid, setBid, unpaidBid } from '../../../phases/bidding/auction.ts';
import { saleAgreed } from '../../../phases/bidding/phase.ts';
import { nexusReaction } from '../play.ts';

/** The bid with as much of its price as can be laid on the Emperor, its pledge first (NXE-23). */
function exactedBid(game: Game, bid: Bid): Bid {
  const added = Math.min(bid.amount - bid.fromAlly, spendable(game, EMPEROR, 'card'));
  const fromAlly = bid.fromAlly + added;
  // A bid that the two cannot meet together still rests on its backing.
  if (bid.backing && spendable(game, bid.faction, 'card') < bid.amount - fromAlly) return { ...bid, exacted: 0 };
  return { ...bid, fromAlly, backing: null, exacted: Math.max(0, added - pledgedTo(game, bid.faction)) };
}

function isExacted(game: Game): boolean {
  return unpaidBid(game)?.exacted !== undefined;
}

const MUST_PAY = "{faction} must pay for its ally's card, as far as it can.";

/** NXE-22 and NXE-23. */
export const emperorPaysForAlly: Plugin = [
  nexusReaction(
    saleAgreed,
    { card: EMPEROR, role: 'betrayal' },
    {
      id: 'emperor-pays',
      rule: 'NXE-22',
      label: () => "make the Emperor pay for its ally's card",
      asks: (game, _seat, { buyer }) =>
        game.allyOf(EMPEROR) === buyer && unpaidBid(game) !== undefined && !isExacted(game),
      form: () => null,
      resolve(game) {
        const won = unpaidBid(game);
        if (!won) return;
        const bid = exactedBid(game, won);
        setBid(game, bid);
        game.log('NXE-23', MUST_PAY, { faction: EMPEROR });
        const facts: Facts = { faction: EMPEROR, amount: bid.fromAlly };
        game.reveal(sideOf(game, EMPEROR), 'NXE-23', 'The share of {faction} is {amount} spice.', facts);
      },
    },
  ),
  publicNotes.add((game) =>
    isExacted(game) ? [note('auction', 'emperor-pays', 'NXE-23', MUST_PAY, { faction: EMPEROR })] : undefined,
  ),
];
