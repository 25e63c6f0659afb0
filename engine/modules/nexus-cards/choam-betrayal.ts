import type { CardId } from '../../../shared/cards.ts';
import { canPlay, discardOpenly, hasCards, without } from '../../core/treachery.ts';
import { CHOAM } from '../../factions/choam/sheet.ts';
import type { Game } from '../../kernel/game.ts';
import { type Plugin, refuse } from '../../kernel/hooks.ts';
import { isPlanning, isUnpaid } from '../../phases/battle/commitments.ts';
import { cardsIn, findSide } from '../../phases/battle/state.ts';
import { nexusOffer } from './play.ts';

const NOTHING = refuse('NEX-46', 'CHOAM has no card that can be picked.');

/** A card that an unsealed plan merely needs is fair game. One that is sealed, or backs a bid, is already laid down. */
function pickable(game: Game): CardId[] {
  const { hand } = game.faction(CHOAM);
  if (isPlanning(game, CHOAM)) return hand;
  const plan = isUnpaid(game) ? findSide(game, CHOAM)?.plan : null;
  return (plan ? cardsIn(plan) : []).reduce(without, hand).filter((card) => canPlay(game, CHOAM, card));
}

/** NEX-45 and NEX-46. */
export const choamBetrayal: Plugin = [
  nexusOffer(
    { card: CHOAM, role: 'betrayal' },
    {
      kind: 'nexus.choam-discards',
      rule: 'NEX-45',
      title: 'CHOAM discards a random card',
      anyTime: true,
      available: () => true,
      barred: (game) => (hasCards(game, CHOAM) ? undefined : NOTHING),
      thwarted: (game) => (pickable(game).length > 0 ? undefined : NOTHING),
      form(form) {
        form.confirm('Play');
        return null;
      },
      resolve: (game) => discardOpenly(game, CHOAM, [game.chance.pick(pickable(game))], 'NEX-45'),
    },
  ),
];
