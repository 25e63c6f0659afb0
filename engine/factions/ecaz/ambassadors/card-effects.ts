import type { CardId } from '../../../../shared/cards.ts';
import type { FactionId } from '../../../../shared/factions.ts';
import { pay } from '../../../core/payments.ts';
import { BANK, spendable, transferSpice } from '../../../core/spice.ts';
import { cardsField, dealCard, discardOpenly, freeCards, hasCards, hasRoom } from '../../../core/treachery.ts';
import type { Game } from '../../../kernel/game.ts';
import { refuse } from '../../../kernel/hooks.ts';
import { type Waiver, waiverField } from '../../../phases/bidding/fixed-price.ts';
import { hiddenDancers } from '../../tleilaxu/face-dancers.ts';
import { TLEILAXU } from '../../tleilaxu/sheet.ts';
import type { Effect } from './effect.ts';

const SPICE_A_CARD = 3;
const NO_CARD = refuse('ECA-21', 'It needs a card to discard.');

export const seeHand: Effect<null> = {
  text: "See the entrant's Treachery Cards.",
  form: () => null,
  resolve(game, { user, entrant: faction }) {
    // Sorted, since the order of a hand tells when each card came.
    const cards = game.faction(faction).hand.toSorted();
    game.reveal([user], 'ECA-14', '{faction} holds {cards}.', { faction, cards });
  },
};

export const seeTraitor: Effect<null> = {
  text: "See one of the entrant's traitor cards, picked at random.",
  form: () => null,
  resolve(game, { user, entrant }) {
    const cards = entrant === TLEILAXU ? hiddenDancers(game) : game.faction(entrant).traitors;
    const facts = { faction: user, other: entrant };
    if (cards.length === 0) {
      game.log('ECA-14', '{other} has no traitor card to show.', facts);
      return;
    }
    const leader = game.chance.pick(cards);
    game.reveal([user, entrant], 'ECA-19', '{faction} sees that {other} holds the traitor card {leader}.', {
      ...facts,
      leader,
    });
  },
};

export const discardForSpice: Effect<CardId[]> = {
  text: `Discard any number of Treachery Cards, for ${SPICE_A_CARD} spice each.`,
  form(form, game, { user }) {
    const cards = freeCards(game, user);
    const count = form.number({ name: 'count', label: 'How many cards', min: 0, max: cards.length });
    if (count === undefined) return undefined;
    return count === 0 ? [] : cardsField(form, 'Discard', cards, count);
  },
  resolve(game, { user: faction }, cards) {
    const amount = SPICE_A_CARD * cards.length;
    discardOpenly(game, faction, cards, 'ECA-14');
    transferSpice(game, BANK, faction, amount);
    if (amount > 0) game.log('ECA-14', '{faction} takes {amount} spice for its discards.', { faction, amount });
  },
};

function drawOne(game: Game, faction: FactionId): void {
  game.log('ECA-14', '{faction} draws a treachery card.', { faction });
  dealCard(game, faction, 'ECA-14');
}

export const exchangeCard: Effect<CardId[]> = {
  text: 'Discard one Treachery Card, then draw one.',
  barred: (game, { user }) => (hasCards(game, user) ? undefined : NO_CARD),
  unaffordable: (game, { user }) => (freeCards(game, user).length > 0 ? undefined : NO_CARD),
  form: (form, game, { user }) => cardsField(form, 'Discard', freeCards(game, user), 1),
  resolve(game, { user }, cards) {
    discardOpenly(game, user, cards, 'ECA-14');
    drawOne(game, user);
  },
};

export const buyCard: Effect<Waiver | null> = {
  text: `Pay the bank ${SPICE_A_CARD} spice and draw a Treachery Card.`,
  barred: (game, { user }) => (hasRoom(game, user) ? undefined : refuse('ECA-21', 'It needs room in the hand.')),
  unaffordable: (game, { user }) =>
    spendable(game, user) < SPICE_A_CARD ? refuse('ECA-21', `You cannot pay ${SPICE_A_CARD} spice.`) : undefined,
  form: (form, game, { user }) => waiverField(form, game, user, SPICE_A_CARD),
  resolve(game, { user }, waiver) {
    if (waiver) waiver.use(game, user, SPICE_A_CARD);
    else pay(game, { purpose: 'other', buyer: user, amount: SPICE_A_CARD, fromAlly: 0, rule: 'ECA-14' });
    drawOne(game, user);
  },
};
