import { ARRAKIS } from '../../shared/board/index.ts';
import type { FactionId } from '../../shared/factions.ts';
import { FORCE_KINDS } from '../../shared/forces.ts';
import { forcesIn, forcesOnBoard, killForces } from '../core/forces.ts';
import { inStorm } from '../core/occupancy.ts';
import { reach } from '../core/reach.ts';
import { canPlay, hasCards, inDeck, takeCard } from '../core/treachery.ts';
import type { Game } from '../kernel/game.ts';
import type { Plugin } from '../kernel/hooks.ts';
import { Mark } from '../kernel/marks.ts';
import { note, publicNotes } from '../kernel/notes.ts';
import { shelters, stormAboutToMove } from '../phases/storm.ts';

const card = 'family-atomics';
const WALL = 'shield-wall';
const wallDestroyed = new Mark('shield-wall-destroyed', 'game');

/** TRE-10: only a storm between the forces and the Wall matters, not one on either. */
function isAtTheWall(game: Game, faction: FactionId): boolean {
  const { board } = game;
  const wall = board.territory(WALL).spaces;
  const onWall = wall.some((id) => inStorm(game, board.space(id)));
  return forcesOnBoard(game, faction).some(({ place, kind }) => {
    // A site is adjacent to its surroundings only for movement.
    if (!FORCE_KINDS[kind].occupies || !ARRAKIS.findSpace(place)) return false;
    const storm = onWall || inStorm(game, board.space(place)) ? null : game.state.storm;
    return [...reach(board, place, 0, storm).keys()].some((id) =>
      board.space(id).adjacent.some((next) => wall.includes(next)),
    );
  });
}

export const familyAtomics: Plugin = [
  inDeck(card),
  stormAboutToMove.reaction({
    id: card,
    label: () => 'Family Atomics: destroy the Shield Wall',
    asks: hasCards,
    able: (game, seat) => canPlay(game, seat, card) && isAtTheWall(game, seat),
    form: () => null,
    resolve(game, faction) {
      game.state.removedCards.push(takeCard(game, faction, card));
      wallDestroyed.add(game);
      game.reveal(null, 'TRE-8', '{faction} plays {card} and destroys the Shield Wall.', { faction, card }, 'major');
      killForces(game, forcesIn(game, game.board.territory(WALL)), WALL, 'other', 'TRE-8');
    },
  }),
  shelters.add((game, sheltered, territory) => sheltered && !(territory.behindShieldWall && wallDestroyed.isSet(game))),
  publicNotes.add((game) => {
    const words = 'The {place} is destroyed: Arrakeen, Carthag and the Imperial Basin give no shelter.';
    return wallDestroyed.isSet(game) ? [note('table', 'shield-wall', 'TRE-9', words, { place: WALL })] : undefined;
  }),
];
