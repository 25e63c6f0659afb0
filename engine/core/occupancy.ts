import { CITIES, isEnclosed, type Space, type Territory } from '../../shared/board/index.ts';
import type { FactionId } from '../../shared/factions.ts';
import { FORCE_KINDS } from '../../shared/forces.ts';
import type { Game } from '../kernel/game.ts';
import { Query } from '../kernel/hooks.ts';

/** Whether this faction and its ally may stand together, as one faction. */
export const sharesWithAlly = new Query<boolean, FactionId>();

/** Whether a rule has left more factions in this stronghold than could have entered it. */
export const mayBeCrowded = new Query<boolean, Territory>();
/** Who controls a territory. It starts as the sole occupant, if there is one. */
export const controller = new Query<FactionId | null, Territory>();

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

export function occupies(game: Game, faction: FactionId, { spaces }: Territory): boolean {
  for (const stack of game.state.forces) {
    if (stack.faction === faction && spaces.includes(stack.place) && FORCE_KINDS[stack.kind].occupies) return true;
  }
  return false;
}

/** Arrakeen and Carthag give ornithopters and harvesters (MOV-3, COL-1). */
export function occupiesCity(game: Game, faction: FactionId): boolean {
  return CITIES.some((city) => occupies(game, faction, game.board.territory(city)));
}

export function controllerOf(
  game: Game,
  territory: Territory,
  occupants: readonly FactionId[] = occupantsOf(game, territory),
): FactionId | null {
  return controller.ask(game, occupants.length > 1 ? null : (occupants[0] ?? null), territory);
}

/** Who has a stronghold: its controller or, without one, all that occupy it. */
export interface Tenure {
  stronghold: Territory;
  controller: FactionId | null;
  holders: FactionId[];
}

/** One look at the board, which answers for any number of factions. */
export function tenures(game: Game): Tenure[] {
  return game.board.strongholds.map((stronghold) => {
    const occupants = occupantsOf(game, stronghold);
    const owner = controllerOf(game, stronghold, occupants);
    return { stronghold, controller: owner, holders: owner ? [owner] : occupants };
  });
}

export function isHeldBy({ holders }: Tenure, side: readonly FactionId[]): boolean {
  for (const faction of holders) if (!side.includes(faction)) return false;
  return holders.length > 0;
}

/** The strongholds that one of these factions controls, or that they occupy together and no other does. */
export function strongholdsOf(game: Game, side: readonly FactionId[]): Territory[] {
  return tenures(game)
    .filter((tenure) => isHeldBy(tenure, side))
    .map(({ stronghold }) => stronghold);
}

/** Whether two different factions count as one against a stronghold's limit. */
export function standAsOne(game: Game, faction: FactionId, other: FactionId): boolean {
  return game.allyOf(faction) === other && sharesWithAlly.ask(game, false, faction);
}

/** Whether two other factions already occupy this stronghold or location (SHP-4, MOV-5, DIS-24). */
export function isFullFor(game: Game, faction: FactionId, territory: Territory): boolean {
  if (!isEnclosed(territory)) return false;
  let first: FactionId | undefined;
  for (const id of occupantsOf(game, territory)) {
    if (id === faction || standAsOne(game, faction, id)) continue;
    if (first === undefined) first = id;
    else if (!standAsOne(game, first, id)) return true;
  }
  return false;
}

export function crowdingFaults(game: Game): string[] {
  return game.board.enclosures
    .filter((stronghold) => {
      const occupants = occupantsOf(game, stronghold);
      return occupants.length > 2 && occupants.some((faction) => isFullFor(game, faction, stronghold));
    })
    .filter((stronghold) => !mayBeCrowded.ask(game, false, stronghold))
    .map(({ name }) => `More than two factions occupy ${name}.`);
}
