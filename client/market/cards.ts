import './records.css';
import { CARDS, type CardId } from '../../shared/cards.ts';
import { cardFace } from '../art/index.ts';
import { type Child, h, type Piece } from '../dom.ts';
import { inspectable } from '../table/inspectable.ts';

export function cardButton(card: CardId, face: Child): Piece {
  return inspectable(`card:${card}`, face, { title: CARDS[card].text });
}

/** Names each card once, with the number of its copies. */
export function cardChips(cards: readonly CardId[]): Piece {
  const chips = [...new Set(cards)].map((card) => {
    const copies = cards.filter((other) => other === card).length;
    const picture = h('span', { 'aria-hidden': true }, cardFace(card, 'mini'));
    return h(
      'li',
      { key: card },
      cardButton(card, [picture, CARDS[card].name, copies > 1 && h('b', {}, ` ×${copies}`)]),
    );
  });
  return h('ul.card-chips', {}, chips);
}
