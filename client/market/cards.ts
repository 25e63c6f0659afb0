import './records.css';
import { CARDS, type CardId } from '../../shared/cards.ts';
import { cardFace } from '../art/index.ts';
import { type Child, h, type Piece } from '../dom.ts';

export function inspectable(card: CardId, face: Child): Piece {
  return h('button.card-button', { type: 'button', 'data-inspect': `card:${card}`, title: CARDS[card].text }, face);
}

/** Names each card once, with the number of its copies. */
export function cardChips(cards: readonly CardId[]): Piece {
  const chips = [...new Set(cards)].map((card) => {
    const copies = cards.filter((other) => other === card).length;
    const picture = h('span', { 'aria-hidden': true }, cardFace(card, 'mini'));
    return h(
      'li',
      { key: card },
      inspectable(card, [picture, CARDS[card].name, copies > 1 && h('b', {}, ` ×${copies}`)]),
    );
  });
  return h('ul.card-chips', {}, chips);
}
