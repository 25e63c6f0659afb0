import type { CardId } from '../../../shared/cards.ts';
import type { FactionId } from '../../../shared/factions.ts';
import { drawCard, without } from '../../core/treachery.ts';
import { defineDecision } from '../../kernel/decisions.ts';
import type { Game } from '../../kernel/game.ts';
import { type Plugin, Query } from '../../kernel/hooks.ts';
import { Power, usePower } from '../../kernel/powers.ts';
import type { Step } from '../../kernel/state.ts';
import { plainStep } from '../../kernel/steps.ts';
import { bidding } from '../../phases/bidding/auction.ts';
import { rowDealt } from '../../phases/bidding/phase.ts';
import { IXIANS } from './sheet.ts';

const power = new Power('ixians.row-look', { name: 'its look at the cards for auction', rule: 'IXI-25', lasts: 'use' });

/** The step that takes the look in the Ixians' place. It is no power of theirs, so it is not announced. */
export const rowLookDiverted = new Query<Step | null>();

const putBack = defineDecision<{ card: CardId; end: string }>('ixians.put-back', {
  rule: 'IXI-8',
  title: 'Put one auction card back',
  form(form, game) {
    form.confirm('Put back');
    const card = form.one({ name: 'card', label: 'Card', items: [...new Set(bidding(game).row)] });
    const end = form.one({
      name: 'end',
      label: 'Where',
      items: ['top', 'bottom'],
      text: (item) => `The ${item} of the deck`,
    });
    return card && end ? { card, end } : undefined;
  },
  resolve(game, faction, { card, end }) {
    const slice = bidding(game);
    slice.row = game.chance.shuffled(without(slice.row, card));
    slice.rowSeenBy = null;
    if (end === 'top') game.state.treacheryDeck.push(card);
    else game.state.treacheryDeck.unshift(card);
    game.log('IXI-8', '{faction} puts one card on the {text} of the deck, and shuffles the rest.', {
      faction,
      text: end,
    });
    game.tell([faction], 'IXI-8', 'The card put back is {card}.', { card });
  },
});

export function lookThroughRow(game: Game, faction: FactionId): void {
  const slice = bidding(game);
  const extra = drawCard(game);
  if (extra) slice.row.push(extra);
  game.reveal([faction], 'IXI-8', 'The cards drawn for auction are {cards}.', { cards: [...slice.row] });
  if (!extra) {
    slice.row = game.chance.shuffled(slice.row);
    return;
  }
  slice.rowSeenBy = faction;
  game.next(putBack.ask(faction));
}

const look = plainStep('ixians.row-look', (game) => lookThroughRow(game, IXIANS));

export const rowLook: Plugin = [
  power.listedFor(IXIANS),
  rowDealt.add((game) => {
    if (bidding(game).row.length === 0) return;
    const diversion = rowLookDiverted.ask(game, null);
    if (diversion) game.next(diversion);
    else usePower(game, power.by(IXIANS), look);
  }),
];
