import type { Game } from '../../../kernel/game.ts';
import { opponentOf, type Side, winningSide } from '../../../phases/battle/state.ts';
import { MORITANI } from '../sheet.ts';

/** The side that has beaten Moritani in this battle, if one has. */
export function victorOverMoritani(game: Game): Side | undefined {
  const winner = winningSide(game);
  return winner && opponentOf(game, winner).faction === MORITANI ? winner : undefined;
}
