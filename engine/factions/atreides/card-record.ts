import { EARLY, type Plugin } from '../../kernel/hooks.ts';
import { cardBought } from '../../phases/bidding/phase.ts';
import { ATREIDES } from './sheet.ts';

/** All see a bought card change hands, but only the record of ATR-2 needs the moment written down. */
export const cardRecord: Plugin = [
  cardBought.add((game, { buyer: faction }) => {
    if (faction !== ATREIDES) game.tell([ATREIDES], 'SEC-4', '{faction} takes the card.', { faction });
  }, EARLY),
];
