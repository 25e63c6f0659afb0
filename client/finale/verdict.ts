import type { GameResult, View } from '../../shared/view.ts';
import { type Child, h, type Piece } from '../dom.ts';
import { factionEmblem, factionList, ruleTag } from '../parts.ts';

export function laurel({ winners }: GameResult): Piece {
  const medals = winners.map((faction) => h('span.medal', { 'data-faction': faction }, factionEmblem(faction)));
  return h('div.laurel', {}, medals);
}

export function greeting({ winners }: GameResult, { seat }: View): Piece {
  return h('p.eyebrow', {}, seat && winners.includes(seat.faction) ? 'You have won' : 'The game is over');
}

export function headline({ winners }: GameResult): Child {
  return ['Victory for ', factionList(winners)];
}

export function howWon({ how, rule }: GameResult, { turn }: View): Piece {
  return h('p.how-won', {}, `They win ${how}, on turn ${turn}. `, ruleTag(rule));
}
