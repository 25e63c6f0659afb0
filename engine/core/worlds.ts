import type { FactionId } from '../../shared/factions.ts';
import type { WorldView } from '../../shared/view.ts';
import type { WorldId } from '../../shared/worlds.ts';
import { type Game, onceAGame } from '../kernel/game.ts';
import { Guard, Survey } from '../kernel/hooks.ts';

/** The Homeworlds in play, with their standing. */
export const worldViews = new Survey<WorldView>();
export const worldsInPlay = new Survey<WorldId>();
/** May keep a faction's forces off a world, however they would come. */
export const worldEntryGuard = new Guard<{ faction: FactionId; world: WorldId }>();

export const worldsOf: (game: Game) => readonly WorldId[] = onceAGame((game) => worldsInPlay.gather(game));
