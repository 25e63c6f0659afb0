import { canPlay, discardCard, hasCards, inDeck } from '../core/treachery.ts';
import type { Plugin } from '../kernel/hooks.ts';
import { storm, stormAboutToMove } from '../phases/storm.ts';

const card = 'weather-control';

export const weatherControl: Plugin = [
  inDeck(card),
  stormAboutToMove.reaction({
    id: card,
    label: () => 'Weather Control: set the distance',
    asks: hasCards,
    able: (game, seat) => canPlay(game, seat, card),
    form: (form) => form.number({ name: 'distance', label: 'Sectors', min: 0, max: 10 }),
    resolve(game, faction, count) {
      discardCard(game, faction, card);
      storm(game).distance = count;
      game.reveal(null, 'TRE-7', '{faction} plays {card}. The storm will move {count}.', { faction, card, count });
    },
  }),
];
