import type { CardId } from '../../../shared/cards.ts';
import { cardSecret, unseenCards } from '../../core/secrecy.ts';
import { cardsElsewhere, drawCard, giveCard, without } from '../../core/treachery.ts';
import { defineDecision } from '../../kernel/decisions.ts';
import type { Plugin } from '../../kernel/hooks.ts';
import { defineSlice } from '../../kernel/slices.ts';
import { plainStep } from '../../kernel/steps.ts';
import { firstCards } from '../../phases/setup.ts';
import { IXIANS } from './sheet.ts';

declare module '../../kernel/state.ts' {
  interface Slices {
    draft: { cards: CardId[] };
  }
}

const drafted = defineSlice('draft', () => ({ cards: [] }), { cards: cardSecret.alias('draft') });

const keepOne = defineDecision<CardId>('ixians.draft', {
  rule: 'IXI-7',
  title: 'Keep one of the starting cards',
  form(form, game) {
    form.confirm('Keep');
    form.note('The rest are shuffled and dealt to the others.');
    return form.one({ name: 'card', label: 'Keep', items: [...new Set(drafted(game).cards)] });
  },
  resolve(game, seat, card) {
    const rest = game.chance.shuffled(without(drafted(game).cards.splice(0), card));
    game.log('IXI-7', '{faction} keeps one starting card and deals the rest.', { faction: seat });
    for (const faction of game.order) {
      const dealt = faction === seat ? card : rest.pop();
      if (dealt) giveCard(game, faction, dealt, 'IXI-7');
    }
  },
});

const deal = plainStep('ixians.draft', (game) => {
  const cards = game.order.flatMap(() => drawCard(game) ?? []);
  drafted(game).cards = cards;
  game.reveal([IXIANS], 'IXI-7', 'The starting cards are {cards}.', { cards: [...cards] });
  game.next(keepOne.ask(IXIANS));
});

export const draft: Plugin = [
  drafted.handler,
  firstCards.add(() => deal),
  cardsElsewhere.add((game) => drafted(game).cards),
  unseenCards.add((game, { viewer }) =>
    viewer === IXIANS
      ? undefined
      : [{ cards: [...drafted(game).cards], put: (cards) => Object.assign(drafted(game), { cards }) }],
  ),
];
