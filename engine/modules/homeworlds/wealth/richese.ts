import type { CardId } from '../../../../shared/cards.ts';
import {
  cacheChoice,
  cacheSource,
  cacheTermsFields,
  cannotBeHeld,
  sellFromCache,
  skipCacheAuction,
} from '../../../factions/richese/auctions/cache-auction.ts';
import type { Terms } from '../../../factions/richese/auctions/terms.ts';
import { cache } from '../../../factions/richese/cache.ts';
import { RICHESE } from '../../../factions/richese/sheet.ts';
import { defineDecision, pauseFor } from '../../../kernel/decisions.ts';
import type { Plugin } from '../../../kernel/hooks.ts';
import { knownPieces } from '../../../kernel/secrets.ts';
import { bidding } from '../../../phases/bidding/auction.ts';
import { methods } from '../../../phases/bidding/lots.ts';
import { occupierOf } from '../occupation.ts';
import { halvedIncome } from './halving.ts';

const WORLD = 'planet-richese';

const chooseCard = defineDecision<CardId | null, { terms: Terms }>('richese-world.cache-card', {
  rule: 'HOM-65',
  title: (_game, { terms }) => `Pick the cache card to be sold by ${methods.get(terms.method).name}`,
  isForegone: cannotBeHeld,
  form(form, game) {
    form.confirm(cannotBeHeld(game) ? 'Skip the auction' : 'Auction it');
    return cannotBeHeld(game) ? null : form.one({ name: 'card', label: 'Card', items: cache(game).cards });
  },
  resolve(game, faction, card, { terms }) {
    if (!card) {
      skipCacheAuction(game);
      return;
    }
    game.log('HOM-65', '{faction} picks the cache card, as the Occupier of {place}.', {
      faction,
      place: WORLD,
      use: 'pick',
    });
    sellFromCache(game, card, terms);
  },
});

const chooseTerms = defineDecision<Terms | null>('richese-world.cache-terms', {
  rule: 'HOM-65',
  title: 'Say how the cache card will be sold',
  isForegone: cannotBeHeld,
  form(form, game) {
    form.confirm(cannotBeHeld(game) ? 'Skip the auction' : 'Announce');
    if (cannotBeHeld(game)) return null;
    form.note('The Occupier of your Homeworld then picks the card.');
    return cacheTermsFields(form, game);
  },
  resolve(game, seat, terms) {
    if (!terms) {
      skipCacheAuction(game);
      return;
    }
    const picker = occupierOf(game, WORLD) ?? seat;
    game.reveal([picker], 'RCC-1', 'The cache holds {cards}.', { cards: [...cache(game).cards] });
    game.next(chooseCard.ask(picker, { terms }));
  },
});

/** HOM-65. */
export const richeseCacheSale: Plugin = [
  cacheChoice.add((game, usual) => (occupierOf(game, WORLD) ? chooseTerms.ask(RICHESE) : usual)),
  // Whoever looks through the cache can tell which card has left it unseen.
  knownPieces.add((game, viewer) => {
    const { taken } = cache(game);
    const isPicking = pauseFor(game, chooseCard)?.asked.some((seat) => seat === viewer);
    return taken && isPicking ? [{ faction: RICHESE, piece: taken }] : undefined;
  }),
  ...halvedIncome({
    world: WORLD,
    occupied: 'HOM-65',
    covers: ({ to, rule }, game) =>
      to === RICHESE && rule === 'RIC-12' && bidding(game).auction?.lot?.source === cacheSource.id,
  }),
];
