import type { CardId } from '../../../../shared/cards.ts';
import type { FactionId } from '../../../../shared/factions.ts';
import { payees } from '../../../core/payments.ts';
import type { Form } from '../../../kernel/form.ts';
import type { Game } from '../../../kernel/game.ts';
import { EARLY, type Plugin } from '../../../kernel/hooks.ts';
import { AUCTION_PRICE, bidding } from '../../../phases/bidding/auction.ts';
import type { Method, Source } from '../../../phases/bidding/lots.ts';
import { putUp } from '../../../phases/bidding/phase.ts';
import { RICHESE } from '../sheet.ts';
import { directionField, onceAround } from './once-around.ts';

/** How Richese has chosen to sell a card. */
export interface Terms {
  method: string;
  order?: FactionId[];
}

export function termsFields(form: Form, game: Game, items: readonly Method[]): Terms | undefined {
  const method = form.one({ name: 'method', label: 'Sell by', items, text: ({ name }) => name });
  if (!method) return undefined;
  form.note(method.summary);
  if (method !== onceAround) return { method: method.id };
  const order = directionField(form, game);
  return order && { method: method.id, order };
}

export function sell(game: Game, source: Source, card: CardId, { method, order }: Terms): void {
  const seenBy: FactionId[] = source.faceUp ? [...game.order] : [RICHESE];
  putUp(game, { card, seenBy, lot: { source: source.id, method, seller: RICHESE }, ...(order && { order }) });
}

/** Richese is never paid its own spice. That is left for the bank, or for whoever takes the price of cards. */
export const sellersPrice: Plugin = [
  payees.add((game, transfers, { buyer, rule }) => {
    if (rule !== AUCTION_PRICE || bidding(game).auction?.lot?.seller !== RICHESE) return transfers;
    return transfers.map((transfer) => {
      if (buyer === RICHESE) return { ...transfer, rule: 'RIC-12' };
      return transfer.from === RICHESE ? { ...transfer, rule: 'RIC-13' } : { ...transfer, to: RICHESE, rule: 'RIC-12' };
    });
  }, EARLY),
];
