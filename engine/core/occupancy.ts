import type { Space, Territory } from '../../shared/board/index.ts';
import type { FactionId } from '../../shared/factions.ts';
import { FORCE_KINDS } from '../../shared/forces.ts';
import type { Game } from '../kernel/game.ts';
import { Query } from '../kernel/hooks.ts';

const CITIES = ['arrakeen', 'carthag'];

/** Whether this faction and its ally may stand together, as one faction. */
export const sharesWithAlly = new Query<boolean, FactionId>();

export function inStorm(game: Game, space: Space): boolean {
  return space.sector !== null && space.sector === game.state.storm;
}

/** The factions that occupy a territory (SET-5). */
export function occupantsOf(game: Game, territory: Territory): FactionId[] {
  const occupants: FactionId[] = [];
  for (const space of territory.spaces) {
    for (const stack of game.state.forces) {
      if (stack.place === space && FORCE_KINDS[stack.kind].occupies && !occupants.includes(stack.faction))
        occupants.push(stack.faction);
    }
  }
  return occupants;
}

export function occupies(game: Game, faction: FactionId, territory: Territory): boolean {
  return occupantsOf(game, territory).includes(faction);
}

/** Arrakeen and Carthag give ornithopters and harvesters (MOV-3, COL-1). */
export function occupiesCity(game: Game, faction: FactionId): boolean {
  return CITIES.some((city) => occupies(game, faction, game.board.territory(city)));
}

/** The strongholds that these factions occupy and no other does. */
export function strongholdsOf(game: Game, side: readonly FactionId[]): Territory[] {
  return game.board.strongholds.filter((stronghold) => {
    const occupants = occupantsOf(game, stronghold);
    return occupants.length > 0 && occupants.every((faction) => side.includes(faction));
  });
}

/** Whether two other factions already occupy this stronghold (SHP-4, MOV-5). */
export function isFullFor(game: Game, faction: FactionId, territory: Territory): boolean {
  return territory.terrain === 'stronghold' && occupantsOf(game, territory).filter((id) => id !== faction).length >= 2;
}

export function crowdingFaults(game: Game): string[] {
  return game.board.strongholds
    .filter((stronghold) => occupantsOf(game, stronghold).some((faction) => isFullFor(game, faction, stronghold)))
    .map(({ name }) => `More than two factions occupy ${name}.`);
}
