import type { WorldView } from '../../shared/view.ts';
import type { WorldId } from '../../shared/worlds.ts';
import { type Game, onceAGame } from '../kernel/game.ts';
import { Survey } from '../kernel/hooks.ts';

/** The Homeworlds in play, with their standing. */
export const worldViews = new Survey<WorldView>();
export const worldsInPlay = new Survey<WorldId>();

export const worldsOf: (game: Game) => readonly WorldId[] = onceAGame((game) => worldsInPlay.gather(game));
