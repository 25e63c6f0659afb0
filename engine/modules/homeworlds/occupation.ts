import type { FactionId } from '../../../shared/factions.ts';
import { countOf, isReserve } from '../../../shared/forces.ts';
import { isWorldId, WORLDS, type WorldId } from '../../../shared/worlds.ts';
import { allianceFormed, sideOf } from '../../core/alliances.ts';
import { forcesAt, forcesMoved } from '../../core/forces.ts';
import { worldsOf, worldViews } from '../../core/worlds.ts';
import type { Game } from '../../kernel/game.ts';
import { invariants, type Plugin, Trigger } from '../../kernel/hooks.ts';
import { Mark } from '../../kernel/marks.ts';
import { defineSlice } from '../../kernel/slices.ts';
import { beforeVictory } from '../../phases/mentat.ts';
import { isHigh, isInPlay, populationOf, visitorsOn } from './population.ts';

declare module '../../kernel/state.ts' {
  interface Slices {
    occupation: { occupiers: Partial<Record<WorldId, FactionId>> };
  }
}

export const occupation = defineSlice('occupation', () => ({ occupiers: {} }), { occupiers: 'public' });

/** Fires in the middle of a transfer of forces, so its handlers should only queue steps. */
export const occupierChanged = new Trigger<{ world: WorldId; former: FactionId | null }>();

export function occupierOf(game: Game, world: WorldId): FactionId | null {
  return occupation(game).occupiers[world] ?? null;
}

/** The Occupier and its ally, or nobody. */
export function occupiersOf(game: Game, world: WorldId): FactionId[] {
  const occupier = occupierOf(game, world);
  return occupier ? sideOf(game, occupier) : [];
}

/** The low penalty holds under occupation too, at any population (HOM-29). */
export function isPenalised(game: Game, world: WorldId): boolean {
  return !isHigh(game, world) || occupierOf(game, world) !== null;
}

function setOccupier(game: Game, world: WorldId, faction: FactionId | null): void {
  const former = occupierOf(game, world);
  if (faction === former) return;
  const { occupiers } = occupation(game);
  if (faction) {
    occupiers[world] = faction;
    game.log('HOM-27', '{faction} occupies {place}.', { faction, place: world });
  } else {
    delete occupiers[world];
    game.log('HOM-28', '{place} is no longer occupied.', { place: world });
  }
  occupierChanged.fire(game, { world, former });
}

const unsettled = new Mark('occupation-unsettled', 'battle');

function checkWhoIsAlone(game: Game): void {
  if (unsettled.isSet(game)) return;
  for (const world of worldsOf(game)) {
    const [first, ...rest] = forcesAt(game, world);
    if (first && rest.every(({ faction }) => faction === first.faction))
      setOccupier(game, world, isReserve(first) ? null : first.faction);
  }
}

/** Until `settleOccupation`, losses count as one change, so that nobody is alone in passing. */
export function suspendOccupation(game: Game): void {
  unsettled.add(game);
}

export function settleOccupation(game: Game): void {
  unsettled.clear(game);
  checkWhoIsAlone(game);
}

/** An Occupier whose forces have left may ally with the native, but nobody occupies an ally's world (HOM-14). */
function freeAlliedWorlds(game: Game): void {
  for (const world of worldsOf(game)) {
    if (occupierOf(game, world) === game.allyOf(WORLDS[world].native)) setOccupier(game, world, null);
  }
}

// No visitor comes or goes between the end of one turn and the start of the next, so one check serves both.
function checkAtTurnEnd(game: Game): void {
  for (const world of worldsOf(game)) {
    const army = (faction: FactionId): number =>
      countOf(visitorsOn(game, world).filter((stack) => stack.faction === faction));
    const present = game.order.filter((faction) => army(faction) > 0);
    if (present.some((faction) => faction === occupierOf(game, world))) continue;
    setOccupier(game, world, present.toSorted((a, b) => army(b) - army(a))[0] ?? null);
  }
}

/** HOM-27 to HOM-29. */
export const occupationRules: Plugin = [
  occupation.handler,
  forcesMoved.add(checkWhoIsAlone),
  allianceFormed.add(freeAlliedWorlds),
  beforeVictory.add(checkAtTurnEnd),
  worldViews.add((game) =>
    worldsOf(game).map((id) => ({
      id,
      population: populationOf(game, id),
      high: isHigh(game, id),
      occupier: occupierOf(game, id),
    })),
  ),
  invariants.add((game) =>
    Object.entries(occupation(game).occupiers).every(
      ([world, faction]) =>
        isWorldId(world) && isInPlay(game, world) && game.isSeated(faction) && faction !== WORLDS[world].native,
    )
      ? []
      : ['A Homeworld has an impossible Occupier.'],
  ),
];
