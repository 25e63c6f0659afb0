// A boardgame.io game whose state is one of ours. It has no rules, and a move changes two numbers.
import { ActivePlayers } from 'boardgame.io/dist/cjs/core.js';

export const game = {
  name: 'baseline',
  disableUndo: true,
  setup: (_context, state) => state,
  turn: { activePlayers: ActivePlayers.ALL },
  moves: {
    act: {
      client: false,
      move({ G, playerID }) {
        G.serial++;
        G.factions[playerID].spice++;
      },
    },
  },
  playerView({ G: { chance, treacheryDeck, traitorDeck, factions, ...open }, playerID }) {
    const masked = ({ hand, traitors, spice, ...seen }) => ({ ...seen, handSize: hand.length });
    return { ...open, factions: factions.map((each, seat) => (String(seat) === playerID ? each : masked(each))) };
  },
};
