import type { CardId } from '../../../shared/cards.ts';
import type { FactionId } from '../../../shared/factions.ts';
import { canPlay, distinctFreeCards, handOver, hasSpareRoom, playCard, without } from '../../core/treachery.ts';
import type { Game } from '../../kernel/game.ts';
import { type Plugin, refuse } from '../../kernel/hooks.ts';
import { offer } from '../../kernel/offers.ts';
import { isDuringBid } from '../../phases/bidding/auction.ts';

const card = 'distrans';

function otherCards(game: Game, seat: FactionId): CardId[] {
  return without(distinctFreeCards(game, seat), card);
}

function recipients(game: Game, seat: FactionId): FactionId[] {
  return game.order.filter((faction) => faction !== seat && hasSpareRoom(game, faction));
}

export const distrans: Plugin = [
  offer({
    kind: card,
    rule: 'RCC-4',
    title: 'Play Distrans to hand over a card',
    anyTime: true,
    available: (game, seat) =>
      canPlay(game, seat, card) && otherCards(game, seat).length > 0 && recipients(game, seat).length > 0,
    barred: (game) => (isDuringBid(game) ? refuse('RCC-5', 'Not during a bid.') : undefined),
    form(form, game, seat) {
      form.confirm('Hand it over');
      form.note('They cannot refuse it, and nobody else sees the card.');
      const gift = form.one({ name: 'card', label: 'Card to give', items: otherCards(game, seat) });
      const other = form.one({ name: 'to', label: 'Give it to', items: recipients(game, seat) });
      return gift && other && { gift, other };
    },
    resolve(game, faction, { gift, other }) {
      playCard(game, faction, card, 'RCC-4', ' and hands {other} a card', { other });
      handOver(game, faction, other, [gift], 'SEC-1');
    },
  }),
];
