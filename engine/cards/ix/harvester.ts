import type { SpaceId } from '../../../shared/board/index.ts';
import { placeName } from '../../../shared/names.ts';
import { canPlay, inDeck, mightHold, playCard } from '../../core/treachery.ts';
import type { Plugin } from '../../kernel/hooks.ts';
import { Mark } from '../../kernel/marks.ts';
import { defineMoment, topics, windowFor } from '../../kernel/windows.ts';
import { blowAmount, territoryTurned } from '../../phases/spice-blow.ts';

const card = 'harvester';
const doubled = new Mark('harvester', 'action');

const spiceFound = defineMoment<{ place: SpaceId }>('spice-found', {
  title: (_game, { place }) => `Spice is about to blow in ${placeName(place)}`,
});

export const harvester: Plugin = [
  inDeck(card),
  topics.add({ topic: 'spice-found', title: 'Spice is about to blow', faction: null }),
  territoryTurned.add((game, place) => {
    if (!game.order.some((seat) => mightHold(game, seat, card))) return;
    game.reveal(null, 'BLO-1', 'The spice card is {place}.', { place });
    game.next(windowFor(spiceFound({ place })));
  }),
  spiceFound.reaction({
    id: card,
    label: () => 'Harvester: double this spice',
    asks: (game, seat) => mightHold(game, seat, card),
    able: (game, seat) => canPlay(game, seat, card),
    form: () => null,
    resolve(game, seat) {
      playCard(game, seat, card, 'IXC-13', ' and doubles the blow');
      doubled.add(game);
    },
  }),
  // The card can be taken off the discard pile and played again.
  blowAmount.add((game, amount) => amount * 2 ** doubled.count(game)),
];
