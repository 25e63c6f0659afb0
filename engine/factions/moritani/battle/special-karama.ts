import type { CardId } from '../../../../shared/cards.ts';
import { nameOf } from '../../../../shared/names.ts';
import { canUseSpecial, mightUseSpecial, playSpecial } from '../../../cards/karama/special.ts';
import { defineDecision } from '../../../kernel/decisions.ts';
import type { Form } from '../../../kernel/form.ts';
import type { Game } from '../../../kernel/game.ts';
import type { Plugin } from '../../../kernel/hooks.ts';
import { defineMoment, topics, windowFor } from '../../../kernel/windows.ts';
import { beforeWinnerChooses, discardPlayed, keepPlayed, undecidedCards } from '../../../phases/battle/discards.ts';
import { MORITANI } from '../sheet.ts';
import { victorOverMoritani } from './defeat.ts';

const TOPIC = 'winners-cards';
const TITLE = 'The winner is about to keep or discard the cards it played';

interface Dictate {
  kept: CardId[];
  discarded: CardId[];
}

const winnerChooses = defineMoment(TOPIC, { title: () => TITLE });

function cardsAtStake(game: Game): CardId[] {
  const winner = victorOverMoritani(game);
  return winner ? undecidedCards(game, winner) : [];
}

function dictateFields(form: Form, game: Game): Dictate | undefined {
  const items = cardsAtStake(game);
  form.confirm('Dictate');
  form.note('The winner still chooses for any card that you do not name.');
  const named = form.some(
    { name: 'cards', label: 'Cards to decide about', items },
    Math.min(1, items.length),
    items.length,
  );
  if (!named) return undefined;
  const text = (fate: string): string => (fate === 'keep' ? 'Must be kept' : 'Must be discarded');
  const fates = named.map((card) => form.one({ name: card, label: nameOf(card), items: ['discard', 'keep'], text }));
  if (fates.includes(undefined)) return undefined;
  const thoseTo = (fate: string): CardId[] => named.filter((_, index) => fates[index] === fate);
  return { kept: thoseTo('keep'), discarded: thoseTo('discard') };
}

const dictate = defineDecision<Dictate>('moritani.dictate', {
  rule: 'MOR-29',
  title: 'Dictate what the winner keeps and discards',
  form: dictateFields,
  resolve(game, faction, { kept, discarded }) {
    const winner = victorOverMoritani(game);
    if (!winner) return;
    for (const [verb, cards] of Object.entries({ keep: kept, discard: discarded })) {
      if (cards.length > 0)
        game.log('MOR-29', `{faction} makes {other} ${verb} {cards}.`, { faction, other: winner.faction, cards });
    }
    keepPlayed(game, winner, kept);
    discardPlayed(game, winner, discarded, 'BAT-20');
  },
});

/** MOR-29, MOR-30. */
export const moritaniSpecial: Plugin = [
  topics.add({ topic: TOPIC, title: TITLE, faction: null }),
  beforeWinnerChooses.add((game) => game.next(windowFor(winnerChooses()))),
  winnerChooses.reaction({
    id: 'moritani.special',
    label: () => 'Special Karama: dictate what the winner keeps',
    asks: (game, seat) => seat === MORITANI && mightUseSpecial(game, seat) && cardsAtStake(game).length > 0,
    able: canUseSpecial,
    form: () => null,
    resolve: (game, faction) => playSpecial(game, faction, dictate.ask(faction)),
  }),
];
