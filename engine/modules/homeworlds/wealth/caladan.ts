import { spiceLookBan } from '../../../factions/atreides/spice-look.ts';
import { LATE, type Plugin, refuse } from '../../../kernel/hooks.ts';
import { plainStep } from '../../../kernel/steps.ts';
import { currentAuction } from '../../../phases/bidding/auction.ts';
import { isFaceUp } from '../../../phases/bidding/lots.ts';
import { cardComesUp } from '../../../phases/bidding/phase.ts';
import { isPenalised, occupierOf } from '../occupation.ts';

const WORLD = 'caladan';

const look = plainStep('caladan.auction-look', (game) => {
  const occupier = occupierOf(game, WORLD);
  const { card, seenBy, lot } = currentAuction(game);
  if (!occupier || isFaceUp(lot) || seenBy.includes(occupier)) return;
  seenBy.push(occupier);
  game.reveal([occupier], 'HOM-33', 'The card on auction is {card}.', { card });
});

/** HOM-32, HOM-33. */
export const caladanSight: Plugin = [
  spiceLookBan.add((game) => {
    if (!isPenalised(game, WORLD)) return undefined;
    const cause = occupierOf(game, WORLD) ? 'occupied' : 'low';
    return refuse('HOM-32', `Caladan is ${cause}, so Atreides does not see the next spice card.`);
  }),
  cardComesUp.add((game) => game.next(look), LATE),
];
