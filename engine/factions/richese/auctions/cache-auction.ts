import type { CardId } from '../../../../shared/cards.ts';
import type { Facts } from '../../../../shared/log.ts';
import { nameOf } from '../../../../shared/names.ts';
import { cardsElsewhere, cardsInSight, giveCard, hasRoom } from '../../../core/treachery.ts';
import { defineDecision } from '../../../kernel/decisions.ts';
import type { Form } from '../../../kernel/form.ts';
import type { Game } from '../../../kernel/game.ts';
import { EARLY, type Plugin, Query } from '../../../kernel/hooks.ts';
import { Mark } from '../../../kernel/marks.ts';
import { note, publicNotes } from '../../../kernel/notes.ts';
import { Power, powerAnnounced } from '../../../kernel/powers.ts';
import type { Step } from '../../../kernel/state.ts';
import { windowFor } from '../../../kernel/windows.ts';
import { HAND_FULL } from '../../../phases/bidding/bid.ts';
import { defineSource, methods, type Source } from '../../../phases/bidding/lots.ts';
import { biddingOpens, buyersCounted, rowOver, rowSize } from '../../../phases/bidding/phase.ts';
import { cache, isCacheEmpty, takeFromCache } from '../cache.ts';
import { RICHESE } from '../sheet.ts';
import { onceAround } from './once-around.ts';
import { silent } from './silent.ts';
import { sell, type Terms, termsFields } from './terms.ts';

const power = new Power('richese.cache-auction', { name: 'its cache auction', rule: 'RIC-41', lasts: 'phase' });
/** Set once this phase's cache auction is announced, and so takes the place of a card of the row. */
const announced = new Mark('cache-auction', 'phase');
const comesLast = new Mark('cache-auction-last', 'phase');

const keepOrRemove = defineDecision<string, { card: CardId }>('richese.unsold', {
  rule: 'RIC-14',
  title: (_game, { card }) => `Take ${nameOf(card)} free, or remove it from the game`,
  isForegone: (game, seat) => !hasRoom(game, seat),
  form: (form, game, seat) =>
    form.one({
      name: 'fate',
      label: 'The unsold card',
      items: ['take', 'remove'],
      text: (item) => (item === 'take' ? 'Take it free' : 'Remove it from the game'),
      refuse: (item) => (item === 'take' && !hasRoom(game, seat) ? HAND_FULL : undefined),
    }),
  resolve(game, faction, fate, { card }) {
    const template = fate === 'take' ? '{faction} takes {card} free.' : '{faction} removes {card} from the game.';
    game.log('RIC-14', template, { faction, card, use: fate });
    if (fate === 'take') giveCard(game, faction, card, 'RIC-14');
    else game.state.removedCards.push(card);
  },
});

/** It lies face up, so the open question can hold it. */
function unsoldCards(game: Game): CardId[] {
  const data = keepOrRemove.dataOf(game);
  return data ? [data.card] : [];
}

export const cacheSource: Source = defineSource({
  id: 'cache',
  name: 'the cache card',
  rule: 'RIC-8',
  faceUp: true,
  replaceable: false,
  unsold(game, card) {
    game.log('RIC-14', 'Nobody bids on {card}.', { card });
    game.next(keepOrRemove.ask(RICHESE, { card }));
  },
});

export function cannotBeHeld(game: Game): boolean {
  return isCacheEmpty(game) || !game.order.some((faction) => hasRoom(game, faction));
}

/** The step that chooses the card and its terms, where that is not left to Richese alone. */
export const cacheChoice = new Query<Step>();

export function cacheTermsFields(form: Form, game: Game): Terms | undefined {
  return termsFields(form, game, [onceAround, silent]);
}

export function skipCacheAuction(game: Game): void {
  announced.clear(game);
  game.log(
    'RIC-7',
    `There is no cache auction, since ${isCacheEmpty(game) ? 'the cache is empty' : 'nobody has room'}.`,
  );
}

export function sellFromCache(game: Game, card: CardId, terms: Terms): void {
  const facts: Facts = { faction: RICHESE, card, text: methods.get(terms.method).name, use: terms.method };
  game.reveal(null, 'RIC-8', '{faction} sells {card} from its cache by {text}.', facts);
  sell(game, cacheSource, takeFromCache(game, card), terms);
}

const chooseCard = defineDecision<{ card: CardId; terms: Terms } | null>('richese.cache-card', {
  rule: 'RIC-8',
  title: 'Put a cache card up for auction',
  isForegone: cannotBeHeld,
  form(form, game) {
    if (cannotBeHeld(game)) {
      form.confirm('Skip the auction');
      return null;
    }
    form.confirm('Auction it');
    const card = form.one({ name: 'card', label: 'Card', items: cache(game).cards });
    const terms = cacheTermsFields(form, game);
    return card && terms && { card, terms };
  },
  resolve(game, _seat, choice) {
    if (choice) sellFromCache(game, choice.card, choice.terms);
    else skipCacheAuction(game);
  },
});

function beginAuction(game: Game): void {
  game.next(cacheChoice.ask(game, chooseCard.ask(RICHESE)));
}

const chooseTiming = defineDecision<string>('richese.cache-timing', {
  rule: 'RIC-4',
  title: 'Auction a cache card first or last',
  form(form) {
    form.confirm('Announce');
    return form.one({
      name: 'when',
      label: 'The cache auction comes',
      items: ['first', 'last'],
      text: (item) => (item === 'first' ? 'First, before the ordinary cards' : 'Last, after them'),
    });
  },
  resolve(game, faction, when) {
    // The special Karama may have taken the last card meanwhile.
    if (isCacheEmpty(game)) return;
    announced.add(game);
    game.log('RIC-4', '{faction} will auction a cache card {text}.', { faction, text: when, use: when });
    if (when === 'first') beginAuction(game);
    else comesLast.add(game);
  },
});

export const cacheAuction: Plugin = [
  power.listedFor(RICHESE),
  biddingOpens.add((game) => {
    if (!isCacheEmpty(game)) game.next(windowFor(powerAnnounced(power.by(RICHESE))));
  }, EARLY),
  buyersCounted.add((game) => {
    if (!isCacheEmpty(game) && !power.isCancelled(game)) game.next(chooseTiming.ask(RICHESE));
  }),
  rowSize.add((game, count) => count - announced.count(game)),
  rowOver.add((game) => {
    if (!comesLast.isSet(game)) return;
    comesLast.clear(game);
    beginAuction(game);
  }),
  cardsElsewhere.add(unsoldCards),
  cardsInSight.add(unsoldCards),
  publicNotes.add((game) =>
    comesLast.isSet(game)
      ? [note('auction', 'cache-auction', 'RIC-4', '{faction} will auction a cache card last.', { faction: RICHESE })]
      : undefined,
  ),
];
