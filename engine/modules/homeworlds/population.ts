import type { FactionId } from '../../../shared/factions.ts';
import { countOf, isReserve, type Stack } from '../../../shared/forces.ts';
import { WORLD_IDS, WORLDS, type WorldId } from '../../../shared/worlds.ts';
import { forcesAt, homeOf } from '../../core/forces.ts';
import { worldsInPlay, worldsOf } from '../../core/worlds.ts';
import type { Game } from '../../kernel/game.ts';
import type { Plugin } from '../../kernel/hooks.ts';

const SALUSA = 'salusa-secundus';

export function isInPlay(game: Game, world: WorldId): boolean {
  return worldsOf(game).includes(world);
}

export function worldsOfFaction(game: Game, faction: FactionId): WorldId[] {
  return worldsOf(game).filter((world) => WORLDS[world].native === faction);
}

/** HOM-3, HOM-7. */
export function populationOf(game: Game, world: WorldId): number {
  const natives = forcesAt(game, world, WORLDS[world].native);
  return countOf(world === SALUSA ? natives.filter(({ kind }) => kind === 'sardaukar') : natives);
}

export function isHigh(game: Game, world: WorldId): boolean {
  return populationOf(game, world) >= WORLDS[world].highFrom;
}

export function visitorsOn(game: Game, world: WorldId): Stack[] {
  return forcesAt(game, world).filter((stack) => !isReserve(stack));
}

const HOMES = new Map(WORLD_IDS.filter((world) => world !== SALUSA).map((world) => [WORLDS[world].native, world]));

/** HOM-1, HOM-7, HOM-8. */
export const custody: Plugin = [
  worldsInPlay.add(({ state: { options, factions } }) =>
    factions.flatMap(({ id }) =>
      WORLD_IDS.filter((world) => WORLDS[world].native === id && (world !== SALUSA || options.rules === 'advanced')),
    ),
  ),
  homeOf.add((game, place, { faction, kind }) =>
    kind === 'sardaukar' && isInPlay(game, SALUSA) ? SALUSA : (HOMES.get(faction) ?? place),
  ),
];
