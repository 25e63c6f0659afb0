import type { CardId } from '../../../shared/cards.ts';
import { giveCard, hasCards, takeCard } from '../../core/treachery.ts';
import { defineDecision } from '../../kernel/decisions.ts';
import { EARLY, type Plugin } from '../../kernel/hooks.ts';
import { Mark } from '../../kernel/marks.ts';
import { Power, usePower } from '../../kernel/powers.ts';
import { currentAuction } from '../../phases/bidding/auction.ts';
import { cardComesUp, cardExchanged } from '../../phases/bidding/phase.ts';
import { IXIANS } from './sheet.ts';

const power = new Power('ixians.technology', { name: 'Technology', rule: 'IXI-26', lasts: 'use' });
const used = new Mark('technology-used', 'phase');

// The card is chosen after the window, so that nothing secret waits on it.
const swap = defineDecision<CardId | null>('ixians.technology-card', {
  rule: 'IXI-9',
  title: 'Put a card up for auction in its place',
  isForegone: (game, seat) => game.faction(seat).hand.length <= 1,
  form(form, game, seat) {
    const items = [...new Set(game.faction(seat).hand)];
    if (items.length === 0) return null;
    form.confirm('Swap');
    return form.one({ name: 'card', label: 'Card to give', items });
  },
  resolve(game, faction, card) {
    if (!card) return;
    const auction = currentAuction(game);
    const taken = auction.card;
    auction.card = takeCard(game, faction, card);
    auction.seenBy = [faction];
    game.log('IXI-9', '{faction} swaps the card on auction for one from its hand.', { faction });
    giveCard(game, faction, taken, 'IXI-9');
    cardExchanged.fire(game);
  },
});

const declare = defineDecision<boolean>('ixians.technology', {
  rule: 'IXI-9',
  title: 'Technology: take this card unseen',
  form(form) {
    form.confirm('Use Technology');
    form.note('Once this phase, you may swap a card from your hand for the one coming up.');
    return !form.passes('Not this card');
  },
  resolve(game, seat, uses) {
    if (!uses) return;
    used.add(game);
    usePower(game, power.by(seat), swap.ask(seat));
  },
});

export const technology: Plugin = [
  power.listedFor(IXIANS),
  cardComesUp.add((game) => {
    // Only a card of the row (IXI-11).
    if (!currentAuction(game).lot && !used.isSet(game) && hasCards(game, IXIANS)) game.next(declare.ask(IXIANS));
  }, EARLY),
];
