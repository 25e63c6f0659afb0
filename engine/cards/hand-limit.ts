import type { CardId } from '../../shared/cards.ts';
import { cardsField, discardOpenly, excessCards } from '../core/treachery.ts';
import { type Decision, defineDecision } from '../kernel/decisions.ts';
import { unboundCards } from './karama/play.ts';

/** A decision that brings a hand down to its limit. A seat that is within it is not asked. */
export function defineExcessDiscard(kind: string, rule: string): Decision<object> {
  return defineDecision<CardId[]>(kind, {
    rule,
    title: 'Discard down to the hand limit',
    isForegone: (game, seat) => excessCards(game, seat) === 0,
    form(form, game, seat) {
      const count = excessCards(game, seat);
      if (count === 0) return [];
      form.confirm('Discard');
      return cardsField(form, `Choose ${count}`, unboundCards(game, seat), count);
    },
    resolve: (game, seat, cards) => discardOpenly(game, seat, cards, rule),
  });
}
