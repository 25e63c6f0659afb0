import type { CardId } from '../../../shared/cards.ts';
import type { FactionId } from '../../../shared/factions.ts';
import { pay } from '../../core/payments.ts';
import { unseenCards } from '../../core/secrecy.ts';
import { spendable } from '../../core/spice.ts';
import { canPlay, discardCard, giveCard, takeDiscard, veilDiscards, veiledDiscards } from '../../core/treachery.ts';
import { defineDecision, isOpen, pauseFor } from '../../kernel/decisions.ts';
import type { Game } from '../../kernel/game.ts';
import { invariants, type Plugin, refuse } from '../../kernel/hooks.ts';
import { offer, offerGuard } from '../../kernel/offers.ts';
import { knownPieces } from '../../kernel/secrets.ts';

const card = 'nullentropy-box';
const PRICE = 2;

// The game's only Box is in the searcher's hand, so every card of the pile may be taken.
const search = defineDecision<CardId>('nullentropy-box.search', {
  rule: 'RCC-10',
  title: 'Nullentropy Box: take a card from the discard pile',
  form(form, game) {
    form.confirm('Take');
    form.note('Nobody else sees which card you take.');
    const items = [...new Set(game.state.treacheryDiscards)].sort();
    return form.one({ name: 'card', label: 'Card to take', items });
  },
  resolve(game, faction, found) {
    game.log('SEC-3', '{faction} takes a card from the discard pile, which is then shuffled.', { faction });
    giveCard(game, faction, takeDiscard(game, found), 'SEC-1');
    veilDiscards(game);
    discardCard(game, faction, card);
  },
});

function searchers(game: Game): FactionId[] {
  const pause = pauseFor(game, search);
  return pause && isOpen(pause) ? pause.asked : [];
}

/** The pile is shown only once the price is paid (SEC-3), so the search is a decision of its own. */
export const nullentropyBox: Plugin = [
  offer({
    kind: card,
    rule: 'RCC-10',
    title: 'Play Nullentropy Box to search the discards',
    anyTime: true,
    available: (game, seat) => canPlay(game, seat, card),
    barred(game, seat) {
      if (game.state.treacheryDiscards.length === 0) return refuse('RCC-12', 'The discard pile is empty.');
      return spendable(game, seat) < PRICE ? refuse('RCC-10', `You cannot pay ${PRICE} spice.`) : undefined;
    },
    form(form) {
      form.confirm('Pay and search');
      form.note('You then see the discard pile, and must take one card from it.');
      form.cost(PRICE);
      return null;
    },
    resolve(game, faction) {
      game.reveal(null, 'RCC-10', '{faction} plays {card}.', { faction, card });
      pay(game, { purpose: 'other', buyer: faction, amount: PRICE, fromAlly: 0, rule: 'RCC-10' });
      game.next(search.ask(faction));
    },
  }),
  offerGuard.add((game) =>
    searchers(game).length > 0 ? refuse('RCC-10', 'Not while the discard pile is being searched.') : undefined,
  ),
  knownPieces.add((game) => searchers(game).map((faction) => ({ faction, piece: card }))),
  unseenCards.add((game, { viewer }) => {
    if (searchers(game).some((seat) => seat === viewer)) return undefined;
    const put = (cards: CardId[]): CardId[] => game.state.treacheryDiscards.splice(0, cards.length, ...cards);
    return [{ cards: veiledDiscards(game), put }];
  }),
  invariants.add((game) =>
    searchers(game)
      .filter((seat) => !game.faction(seat).hand.includes(card) || game.state.treacheryDiscards.length === 0)
      .map((seat) => `${seat} searches without the card, or without a pile.`),
  ),
];
