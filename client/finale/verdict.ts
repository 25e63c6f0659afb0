import type { GameResult, View } from '../../shared/view.ts';
import { type Child, h, type Piece } from '../dom.ts';
import { factionEmblem, factionList, ruleTag } from '../parts.ts';

export function laurel({ winners }: GameResult): Child {
  const medals = winners.map((faction) => h('span.medal', { 'data-faction': faction }, factionEmblem(faction)));
  return medals.length > 0 && h('div.laurel', {}, medals);
}

export function greeting({ winners }: GameResult, { seat }: View): Piece {
  return h('p.eyebrow', {}, seat && winners.includes(seat.faction) ? 'You have won' : 'The game is over');
}

export function headline({ winners }: GameResult): Child {
  return winners.length > 0 ? ['Victory for ', factionList(winners)] : 'Ended by agreement';
}

export function howWon({ winners, how, rule }: GameResult, { turn }: View): Piece {
  const when = turn > 0 ? `on turn ${turn}` : 'during the setup';
  if (winners.length === 0) return h('p.how-won', {}, `The players stopped ${when}, with no winner.`);
  return h('p.how-won', {}, `They win ${how}, ${when}. `, ruleTag(rule));
}
