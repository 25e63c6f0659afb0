import type { CardId } from '../../../shared/cards.ts';
import { BANK, transferSpice } from '../../core/spice.ts';
import { discardOpenly } from '../../core/treachery.ts';
import type { Game } from '../../kernel/game.ts';
import { CHOAM } from './sheet.ts';

/** CHOAM discards cards, and the bank pays for each. */
export function sellCards(game: Game, cards: readonly CardId[], price: number, rule: string): void {
  if (cards.length === 0) return;
  const amount = price * cards.length;
  discardOpenly(game, CHOAM, cards, rule);
  transferSpice(game, BANK, CHOAM, amount);
  game.log(rule, 'The bank pays {faction} {amount} spice.', { faction: CHOAM, amount });
}
