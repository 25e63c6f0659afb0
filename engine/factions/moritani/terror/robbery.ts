import type { CardId } from '../../../../shared/cards.ts';
import type { FactionId } from '../../../../shared/factions.ts';
import { nameOf } from '../../../../shared/names.ts';
import { halve, transferSpice } from '../../../core/spice.ts';
import { cardsField, dealCard, discardOpenly, excessCards } from '../../../core/treachery.ts';
import { defineDecision } from '../../../kernel/decisions.ts';
import { type Plugin, refuse } from '../../../kernel/hooks.ts';
import { offerGuard } from '../../../kernel/offers.ts';
import { MORITANI } from '../sheet.ts';
import { terrorEffects } from './reveal.ts';

const shed = defineDecision<CardId[]>('moritani.robbery-discard', {
  rule: 'MOR-8',
  title: 'Discard down to the hand limit',
  form(form, game, seat) {
    const { hand } = game.faction(seat);
    form.confirm('Discard');
    return cardsField(form, 'Card to discard', hand, excessCards(game, seat));
  },
  resolve: (game, seat, cards) => discardOpenly(game, seat, cards, 'MOR-10'),
});

const rob = defineDecision<string, { entrant: FactionId }>('moritani.robbery', {
  rule: 'MOR-8',
  title: (_game, { entrant }) => `Rob ${nameOf(entrant)}`,
  form(form, _game, _seat, { entrant }) {
    const text = (item: string): string =>
      item === 'spice' ? `Half the spice of ${nameOf(entrant)}, rounded up` : 'The top treachery card';
    form.confirm('Take');
    return form.one({ name: 'take', label: 'Take', items: ['spice', 'card'], text });
  },
  resolve(game, faction, loot, { entrant }) {
    if (loot === 'spice') {
      const amount = halve(game.faction(entrant).spice);
      transferSpice(game, entrant, faction, amount);
      game.reveal(null, 'MOR-10', '{faction} takes {amount} spice from {other}.', { faction, other: entrant, amount });
      return;
    }
    game.log('MOR-10', '{faction} draws a treachery card.', { faction });
    dealCard(game, faction, 'MOR-10');
    if (excessCards(game, faction) > 0) game.next(shed.ask(faction));
  },
});

export const robbery: Plugin = [
  terrorEffects.add({ face: 'robbery', strike: (game, { entrant }) => game.next(rob.ask(MORITANI, { entrant })) }),
  // The token strikes at once, so its victim cannot first give or spend its spice away.
  offerGuard.add((game, { seat }) =>
    rob.dataOf(game)?.entrant === seat ? refuse('MOR-6', 'Not until the Robbery is over.') : undefined,
  ),
];
