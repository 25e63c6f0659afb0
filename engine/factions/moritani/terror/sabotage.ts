import type { CardId } from '../../../../shared/cards.ts';
import type { FactionId } from '../../../../shared/factions.ts';
import { nameOf } from '../../../../shared/names.ts';
import { discardAtRandom, handOver, hasCards, hasRoom } from '../../../core/treachery.ts';
import { defineDecision } from '../../../kernel/decisions.ts';
import { type Plugin, refuse } from '../../../kernel/hooks.ts';
import { MORITANI } from '../sheet.ts';
import { terrorEffects } from './reveal.ts';

const give = defineDecision<CardId | null, { entrant: FactionId }>('moritani.sabotage', {
  rule: 'MOR-8',
  title: (_game, { entrant }) => `Give ${nameOf(entrant)} a card`,
  form(form, game, seat, { entrant }) {
    if (form.passes('Give none')) return null;
    const items = [...new Set(game.faction(seat).hand)];
    if (items.length === 0 || !hasRoom(game, entrant))
      return form.onlyPass(refuse('BID-1', 'No card can change hands.'));
    form.confirm('Give');
    return form.one({ name: 'card', label: 'Card', items });
  },
  resolve(game, faction, card, { entrant: other }) {
    if (!card) return;
    game.log('MOR-10', '{faction} gives {other} a card.', { faction, other });
    handOver(game, faction, other, [card], 'MOR-10');
  },
});

export const sabotage: Plugin = [
  terrorEffects.add({
    face: 'sabotage',
    strike(game, { entrant }) {
      discardAtRandom(game, entrant, 1, 'MOR-10');
      if (hasCards(game, MORITANI)) game.next(give.ask(MORITANI, { entrant }));
    },
  }),
];
