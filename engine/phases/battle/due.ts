import type { Territory, TerritoryId } from '../../../shared/board/index.ts';
import type { FactionId } from '../../../shared/factions.ts';
import { FORCE_KINDS } from '../../../shared/forces.ts';
import { forcesIn, territoriesOf } from '../../core/forces.ts';
import { reach } from '../../core/reach.ts';
import { worldsOf } from '../../core/worlds.ts';
import type { Game } from '../../kernel/game.ts';

export interface DueBattle {
  territory: TerritoryId;
  opponent: FactionId;
}

function enemiesMet(game: Game, faction: FactionId, territory: Territory): FactionId[] {
  const fighters = forcesIn(game, territory).filter(({ kind }) => FORCE_KINDS[kind].occupies);
  const enemies = fighters.filter((stack) => stack.faction !== faction && stack.faction !== game.allyOf(faction));
  if (territory.terrain === 'polar' || enemies.length === 0) return [];
  const reached = fighters
    .filter((stack) => stack.faction === faction)
    .flatMap(({ place }) =>
      territory.terrain === 'world' ? [place] : [...reach(game.board, place, 0, game.state.storm).keys()],
    );
  return game.order.filter((id) => enemies.some((stack) => stack.faction === id && reached.includes(stack.place)));
}

/** BAT-1, HOM-19. */
export function battlesDue(game: Game, faction: FactionId): DueBattle[] {
  const worlds = worldsOf(game).map((world) => game.board.territory(world));
  return [...territoriesOf(game, faction), ...worlds].flatMap((territory) =>
    enemiesMet(game, faction, territory).map((opponent) => ({ territory: territory.id, opponent })),
  );
}
