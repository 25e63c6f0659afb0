import type { CardId } from '../../../shared/cards.ts';
import { discardOpenly } from '../../core/treachery.ts';
import { defineDecision } from '../../kernel/decisions.ts';
import type { Game } from '../../kernel/game.ts';
import { Query } from '../../kernel/hooks.ts';
import { plainStep } from '../../kernel/steps.ts';
import { cardsIn, currentBattle, planOf, type Side, sidesOf, winningSide } from './state.ts';

/** Whether even a winner must discard this card after playing it  (BAT-20). */
export const isSpentInBattle = new Query<boolean, { card: CardId; side: Side }>();

export function discardLosersCards(game: Game): void {
  for (const side of sidesOf(game)) {
    if (side !== winningSide(game)) discardOpenly(game, side.faction, cardsIn(planOf(side)), 'BAT-19');
  }
}

const chooseDiscards = defineDecision<CardId[], { cards: CardId[] }>('battle.discard', {
  rule: 'BAT-20',
  title: 'Keep or discard the cards played',
  form(form, game, seat, { cards }) {
    const items = cards.filter((card) => game.faction(seat).hand.includes(card));
    const chosen = form.some({ name: 'cards', label: 'Cards to discard', items }, 0, items.length);
    form.confirm(chosen?.length ? 'Discard' : 'Keep all');
    return chosen;
  },
  resolve: (game, seat, cards) => discardOpenly(game, seat, cards, 'BAT-20'),
});

export const winnerDiscards = plainStep('battle.winner-discards', (game) => {
  currentBattle(game).stage = 'aftermath';
  const winner = winningSide(game);
  if (!winner) return;
  const played = cardsIn(planOf(winner));
  const spent = played.filter((card) => isSpentInBattle.ask(game, false, { card, side: winner }));
  discardOpenly(game, winner.faction, spent, 'BAT-20');
  const cards = played.filter((card) => !spent.includes(card));
  if (cards.length > 0) game.next(chooseDiscards.ask(winner.faction, { cards }));
});
