import { BANK, halve, transferSpice } from '../../core/spice.ts';
import { canPlay, inDeck, mightHold, playCard } from '../../core/treachery.ts';
import { EARLY, type Plugin } from '../../kernel/hooks.ts';
import { phaseStarts } from '../../phases/turn.ts';

const card = 'amal';

export const amal: Plugin = [
  inDeck(card),
  phaseStarts.reaction({
    id: card,
    rank: EARLY,
    label: () => 'Amal: every faction loses half its spice',
    asks: (game, seat) => mightHold(game, seat, card),
    able: (game, seat) => canPlay(game, seat, card),
    form: () => null,
    resolve(game, seat) {
      playCard(game, seat, card, 'IXC-12');
      for (const faction of game.order) {
        const amount = halve(game.faction(faction).spice);
        transferSpice(game, faction, BANK, amount);
        game.reveal(null, 'IXC-12', '{faction} pays the bank {amount} spice.', { faction, amount });
      }
    },
  }),
];
