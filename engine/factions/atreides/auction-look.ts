import type { Plugin } from '../../kernel/hooks.ts';
import { note, seatNotes } from '../../kernel/notes.ts';
import { Power, usePower } from '../../kernel/powers.ts';
import { plainStep } from '../../kernel/steps.ts';
import { bidding, currentAuction } from '../../phases/bidding/auction.ts';
import { cardComesUp } from '../../phases/bidding/phase.ts';
import { ATREIDES } from './sheet.ts';

const power = new Power('atreides.auction-look', {
  name: 'its look at the card on auction',
  rule: 'ATR-3',
  lasts: 'use',
});

const look = plainStep('atreides.auction-look', (game) => {
  const { card, seenBy } = currentAuction(game);
  seenBy.push(ATREIDES);
  game.reveal([ATREIDES], 'ATR-2', 'The card on auction is {card}.', { card });
});

export const auctionLook: Plugin = [
  power.listedFor(ATREIDES),

  cardComesUp.add((game) => usePower(game, power.by(ATREIDES), look)),
  seatNotes.add((game, seat) => {
    const { auction } = bidding(game);
    if (!auction?.seenBy.includes(seat)) return undefined;
    return [note('auction', 'auction-card', 'ATR-2', 'This card is {card}.', { card: auction.card })];
  }),
];
