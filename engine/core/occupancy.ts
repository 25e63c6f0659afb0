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

export function occupies(game: Game, faction: FactionId, territory: Territory): boolean {
  return occupantsOf(game, territory).includes(faction);
}

/** Arrakeen and Carthag give ornithopters and harvesters (MOV-3, COL-1). */
export function occupiesCity(game: Game, faction: FactionId): boolean {
  return CITIES.some((city) => occupies(game, faction, game.board.territory(city)));
}

export function controllerOf(game: Game, territory: Territory): FactionId | null {
  const [first = null, second] = occupantsOf(game, territory);
  return controller.ask(game, second ? null : first, territory);
}

/** Answers `strongholdsOf` for any number of sides from one look at the board. */
export function strongholdsBySide(game: Game): (side: readonly FactionId[]) => Territory[] {
  const held = game.board.strongholds.map((stronghold) => {
    const owner = controllerOf(game, stronghold);
    return { stronghold, holders: owner ? [owner] : occupantsOf(game, stronghold) };
  });
  return (side) =>
    held
      .filter(({ holders }) => holders.length > 0 && holders.every((faction) => side.includes(faction)))
      .map(({ stronghold }) => stronghold);
}

/** The strongholds that one of these factions controls, or that they occupy together and no other does. */
export function strongholdsOf(game: Game, side: readonly FactionId[]): Territory[] {
  return strongholdsBySide(game)(side);
}

/** Whether two different factions count as one against a stronghold's limit. */
export function standAsOne(game: Game, faction: FactionId, other: FactionId): boolean {
  return game.allyOf(faction) === other && sharesWithAlly.ask(game, false, faction);
}

/** Whether two other factions already occupy this stronghold or location (SHP-4, MOV-5, DIS-24). */
export function isFullFor(game: Game, faction: FactionId, territory: Territory): boolean {
  if (!isEnclosed(territory)) return false;
  const others = occupantsOf(game, territory).filter((id) => id !== faction && !standAsOne(game, faction, id));
  const [first, ...rest] = others;
  return first !== undefined && rest.some((id) => !standAsOne(game, first, id));
}

export function crowdingFaults(game: Game): string[] {
  return game.board.enclosures
    .filter((stronghold) => occupantsOf(game, stronghold).some((faction) => isFullFor(game, faction, stronghold)))
    .filter((stronghold) => !mayBeCrowded.ask(game, false, stronghold))
    .map(({ name }) => `More than two factions occupy ${name}.`);
}
