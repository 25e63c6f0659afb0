import type { Territory, TerritoryId } from '../../../shared/board/index.ts';
import type { FactionId } from '../../../shared/factions.ts';
import { FORCE_KINDS, type Stack } from '../../../shared/forces.ts';
import { forcesIn, territoriesOf } from '../../core/forces.ts';
import { reach } from '../../core/reach.ts';
import { worldsOf } from '../../core/worlds.ts';
import type { Game } from '../../kernel/game.ts';

export interface DueBattle {
  territory: TerritoryId;
  opponent: FactionId;
}

function enemiesMet(game: Game, faction: FactionId, territory: Territory): FactionId[] {
  const present = forcesIn(game, territory);
  if (present.length < 2) return [];
  const fighters = present.filter(({ kind }) => FORCE_KINDS[kind].occupies);
  const enemies = fighters.filter((stack) => stack.faction !== faction && stack.faction !== game.allyOf(faction));
  if (territory.terrain === 'polar' || enemies.length === 0) return [];
  const meets = (own: Stack, enemy: Stack): boolean =>
    own.faction === faction &&
    (territory.terrain === 'world' || reach(game.board, own.place, 0, game.state.storm).has(enemy.place));
  const met = enemies.filter((enemy) => fighters.some((own) => meets(own, enemy)));
  return game.order.filter((id) => met.some((stack) => stack.faction === id));
}

/** BAT-1, HOM-19. */
export function battlesDue(game: Game, faction: FactionId): DueBattle[] {
  const worlds = worldsOf(game).map((world) => game.board.territory(world));
  const due: DueBattle[] = [];
  for (const territory of [...territoriesOf(game, faction), ...worlds]) {
    for (const opponent of enemiesMet(game, faction, territory)) due.push({ territory: territory.id, opponent });
  }
  return due;
}
