import { canPlay, inDeck, playCard } from '../core/treachery.ts';
import { isAsking } from '../kernel/decisions.ts';
import type { Plugin } from '../kernel/hooks.ts';
import { Mark } from '../kernel/marks.ts';
import { offer } from '../kernel/offers.ts';
import { MOVE } from '../phases/shipment/move.ts';
import { shipping } from '../phases/shipment/state.ts';

const card = 'hajr';

export const hajrPlayed = new Mark('hajr-played', 'phase');

export const hajr: Plugin = [
  inDeck(card),
  offer({
    kind: card,
    rule: 'TRE-11',
    title: 'Play Hajr for an extra move',
    featured: true,
    available: (game, seat) => isAsking(game, MOVE, seat) && canPlay(game, seat, card),
    form(form) {
      form.confirm('Play Hajr');
      return null;
    },
    resolve(game, faction) {
      playCard(game, faction, card, 'TRE-11', ' and gains an extra move');
      shipping(game).movesLeft += 1;
      hajrPlayed.add(game, faction);
    },
  }),
];
