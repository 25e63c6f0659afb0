import { type CardId, isWorthless } from '../../../shared/cards.ts';
import type { FactionId } from '../../../shared/factions.ts';
import { discardOpenly, distinctFreeCards } from '../../core/treachery.ts';
import type { Game } from '../../kernel/game.ts';
import type { Plugin } from '../../kernel/hooks.ts';
import { collect, isCollectionOpen } from '../../phases/collection.ts';
import { nexusOffer } from './play.ts';

const PRICE = 2;

function worthlessOf(game: Game, seat: FactionId): CardId[] {
  return distinctFreeCards(game, seat).filter(isWorthless);
}

/** The CHOAM Secret Ally in Spice Collection (NEX-48). */
export const choamSale: Plugin = [
  nexusOffer(
    { card: 'choam', role: 'secret-ally' },
    {
      kind: 'nexus.sell-worthless',
      rule: 'NEX-48',
      use: 'sale',
      title: `discard a Worthless card for ${PRICE} spice`,
      featured: true,
      available: (game, seat) => isCollectionOpen(game) && worthlessOf(game, seat).length > 0,
      form(form, game, seat) {
        form.confirm('Discard');
        return form.one({ name: 'card', label: 'Card to discard', items: worthlessOf(game, seat) });
      },
      resolve(game, faction, card) {
        discardOpenly(game, faction, [card], 'NEX-48');
        collect(game, faction, PRICE);
        game.log('NEX-48', '{faction} takes {amount} spice from the bank.', { faction, amount: PRICE });
      },
    },
  ),
];
