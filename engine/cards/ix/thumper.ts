import { canPlay, inDeck, mightHold, playCard } from '../../core/treachery.ts';
import type { Plugin } from '../../kernel/hooks.ts';
import { raiseWorm } from '../../phases/spice-blow.ts';
import { phaseStarts } from '../../phases/turn.ts';

const card = 'thumper';

export const thumper: Plugin = [
  inDeck(card),
  phaseStarts.reaction({
    id: card,
    label: (game) =>
      game.state.turn === 1 ? 'Thumper: no worm comes on turn 1' : 'Thumper: call Shai-Hulud to the last spice blow',
    asks: (game, seat) => game.state.phase === 'spice-blow' && mightHold(game, seat, card),
    able: (game, seat) => canPlay(game, seat, card),
    form: () => null,
    resolve(game, seat) {
      playCard(game, seat, card, 'IXC-14');
      if (game.state.turn > 1) raiseWorm(game, 0);
    },
  }),
];
