import { CARDS } from '../../../shared/cards.ts';
import { isLeaderId, LEADERS } from '../../../shared/leaders.ts';
import { nameOf } from '../../../shared/names.ts';
import { allTraitorCards } from '../../core/conservation.ts';
import type { Plugin } from '../../kernel/hooks.ts';
import { bidding } from '../../phases/bidding/auction.ts';
import {
  boundFields,
  cardPicks,
  foresight,
  kindAndCardPicks,
  matches,
  meets,
  pickField,
  subjects,
} from './subjects.ts';

const MOST_CARDS = 9;
const MOST_SPICE = 200;

/** The questions of TRE-18 that any game has. Factions add their own. */
export const factQuestions: Plugin = [
  subjects.add({
    id: 'hand',
    label: 'Cards in hand',
    fields(asking) {
      const pick = pickField(asking, 'Card or kind', kindAndCardPicks(asking.game));
      const bound = boundFields(asking, MOST_CARDS);
      return (
        pick && bound && { value: pick.id, bound, text: `you hold ${bound.compare} ${bound.count} × ${pick.text}` }
      );
    },
    fact: (game, target, { value, bound }) =>
      meets(game.faction(target).hand.filter((card) => matches(card, CARDS[card].kinds, value)).length, bound),
  }),
  subjects.add({
    id: 'spice',
    label: 'Spice held',
    fields(asking) {
      const bound = boundFields(asking, MOST_SPICE);
      return bound && { bound, text: `you hold ${bound.compare} ${bound.count} spice` };
    },
    fact: (game, target, { bound }) => meets(game.faction(target).spice, bound),
  }),
  subjects.add({
    id: 'traitor',
    label: 'Traitors',
    fields(asking) {
      const { game } = asking;
      const factions = game.order.map((id) => ({ id, text: `any ${nameOf(id)} leader` }));
      const pick = pickField(asking, 'Leader', [
        ...factions,
        ...allTraitorCards(game).map((id) => ({ id, text: nameOf(id) })),
      ]);
      return pick && { value: pick.id, text: `you hold ${pick.text} as a traitor` };
    },
    fact: (game, target, { value }) =>
      game
        .faction(target)
        .traitors.some((card) => card === value || (isLeaderId(card) && LEADERS[card].faction === value)),
  }),
  subjects.add(
    foresight('auction-card', 'card on auction', cardPicks, (game, target) => {
      const { auction } = bidding(game);
      return auction?.seenBy.includes(target) ? auction.card : undefined;
    }),
  ),
];
