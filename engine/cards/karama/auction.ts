import type { FactionId } from '../../../shared/factions.ts';
import { hasRoom } from '../../core/treachery.ts';
import { dismiss, isAsking } from '../../kernel/decisions.ts';
import type { Game } from '../../kernel/game.ts';
import { EARLY, type Plugin, refuse } from '../../kernel/hooks.ts';
import { offer } from '../../kernel/offers.ts';
import { defineStep } from '../../kernel/steps.ts';
import { bidding, currentAuction, setBid, waivePrice } from '../../phases/bidding/auction.ts';
import { bidOrPass } from '../../phases/bidding/bid.ts';
import { auctionWon, isPaymentChosen, winnerCannotPay } from '../../phases/bidding/phase.ts';
import { mightPlayKarama } from './attempt.ts';
import { KARAMA, type KaramaCard, karamaBacking, karamaField, karamasFree, karamasHeld, playKarama } from './play.ts';

export function isBacking(game: Game, faction: FactionId): boolean {
  const bid = bidding(game).auction?.bid;
  return bid?.faction === faction && bid.backing === KARAMA;
}

/** A Karama buys only cards of the row (RIC-15). */
function mayBuy(game: Game): boolean {
  const { paid, lot } = currentAuction(game);
  return !paid && !lot;
}

const payWithKarama = defineStep<{ faction: FactionId }>('karama.pay', (game, { faction }) => {
  waivePrice(game);
  game.log('KAR-6', '{faction} pays no spice for the card.', { faction });
});

const takeCard = defineStep<{ faction: FactionId }>('karama.take', (game, { faction }) => {
  dismiss(game, bidOrPass);
  setBid(game, { faction, amount: 0, fromAlly: 0, backing: null });
  waivePrice(game);
  game.log('KAR-7', '{faction} ends the auction and takes the card.', { faction });
});

/** The cards with which the winner could pay instead of spice. */
export function karamasToPay(game: Game, seat: FactionId): KaramaCard[] {
  return mayBuy(game) && mightPlayKarama(game, seat) ? karamasHeld(game, seat, 'card') : [];
}

export function payByKarama(game: Game, faction: FactionId, card: KaramaCard): void {
  playKarama(game, faction, card, 'card', payWithKarama({ faction }));
}

/** KAR-6 to KAR-9. */
export const karamaAtAuction: Plugin = [
  ...karamaBacking('card', { label: 'Karama', due: () => 0 }, isBacking, refuse('KAR-9', 'That card backs your bid.')),
  winnerCannotPay.add((game, faction) =>
    game.reveal(null, 'KAR-9', '{faction} cannot pay, so the bidding on this card starts again.', { faction }),
  ),
  auctionWon.reaction({
    id: 'karama-pays',
    rank: EARLY,
    label: () => 'Karama: pay with it instead of spice',
    asks: (game, seat, { buyer }) =>
      seat === buyer && mightPlayKarama(game, seat) && mayBuy(game) && !isPaymentChosen.ask(game, false),
    able: (game, seat) => karamasHeld(game, seat, 'card').length > 0,
    owed: (game, seat) => (isBacking(game, seat) ? karamasHeld(game, seat, 'card')[0] : undefined),
    form: (form, game, seat) => karamaField(form, karamasHeld(game, seat, 'card')),
    resolve: payByKarama,
  }),
  offer({
    kind: 'karama.take',
    rule: 'KAR-7',
    title: 'Play Karama to take this card',
    featured: true,
    available: (game, seat) =>
      isAsking(game, bidOrPass, seat) &&
      mayBuy(game) &&
      hasRoom(game, seat) &&
      karamasFree(game, seat, 'card').length > 0,
    form(form, game, seat) {
      form.confirm('Take the card');
      return karamaField(form, karamasFree(game, seat, 'card'));
    },
    resolve: (game, faction, card) => playKarama(game, faction, card, 'card', takeCard({ faction })),
  }),
];
