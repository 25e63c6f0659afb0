import { endAlliance } from '../../core/alliances.ts';
import { without } from '../../core/treachery.ts';
import type { Game } from '../../kernel/game.ts';
import type { Plugin } from '../../kernel/hooks.ts';
import { Mark } from '../../kernel/marks.ts';
import { note, publicNotes } from '../../kernel/notes.ts';
import { defineStep } from '../../kernel/steps.ts';
import { blow, blowAmount, blowMade, wormName, wormReplaced } from '../../phases/spice-blow.ts';
import { specialSpiceCards, spiceDeck } from '../../phases/spice-deck.ts';

const SANDTROUT = 'sandtrout';
/** Counts, from 1, the worms that the blow had brought when one was absorbed. */
const absorbedAfter = new Mark('sandtrout-absorbed', 'phase');

function isWaiting(game: Game): boolean {
  return spiceDeck(game).faceUp.includes(SANDTROUT);
}

const absorb = defineStep<{ pile: number }>('sandtrout.absorb', (game, { pile }) => {
  const deck = spiceDeck(game);
  deck.faceUp = without(deck.faceUp, SANDTROUT);
  deck.piles[pile]?.cards.push(SANDTROUT);
  absorbedAfter.add(game, undefined, blow(game).drawn + 1);
  game.reveal(
    null,
    'IXC-17',
    `Sandtrout absorbs ${wormName(game)}. If the next card is a territory, its spice is doubled.`,
  );
});

/** IXC-16 to IXC-19. */
export const sandtrout: Plugin = [
  specialSpiceCards.add({
    id: SANDTROUT,
    name: 'Sandtrout',
    turned(game) {
      spiceDeck(game).faceUp.push(SANDTROUT);
      game.reveal(null, 'IXC-16', 'Sandtrout is turned, and every alliance ends.');
      for (const faction of game.order) if (game.allyOf(faction)) endAlliance(game, faction, 'IXC-16');
    },
  }),
  wormReplaced.add((game, step, pile) => (isWaiting(game) ? absorb({ pile }) : step)),
  blowAmount.add((game, amount) => (absorbedAfter.count(game) === blow(game).drawn + 1 ? 2 * amount : amount)),
  blowMade.add((game) => absorbedAfter.clear(game)),
  publicNotes.add((game) =>
    isWaiting(game) ? [note('table', SANDTROUT, 'IXC-17', 'Sandtrout waits for the next Shai-Hulud.')] : undefined,
  ),
];
