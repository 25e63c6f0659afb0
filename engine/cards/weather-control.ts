import { canPlay, hasCards, inDeck, playCard } from '../core/treachery.ts';
import type { Plugin } from '../kernel/hooks.ts';
import { distanceDictated, storm, stormAboutToMove } from '../phases/storm.ts';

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
      playCard(game, faction, card, 'TRE-7', '. The storm will move {count}', { count });
      storm(game).distance = count;
      distanceDictated.add(game);
    },
  }),
];
