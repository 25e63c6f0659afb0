import type { SpaceId, Territory, TerritoryId } from '../../../shared/board/index.ts';
import { ORNITHOPTER_RANGE } from '../../../shared/board/index.ts';
import type { FactionId } from '../../../shared/factions.ts';
import { FORCE_KINDS, type ForceKind, type Stack, withCount } from '../../../shared/forces.ts';
import type { Refusal } from '../../../shared/forms.ts';
import { entryRefusal } from '../../core/arrivals.ts';
import { forcesIn, forcesOnBoard, territoriesOf } from '../../core/forces.ts';
import { inStorm, isFullFor, occupiesCity } from '../../core/occupancy.ts';
import { type Detour, detours, reachBeyond } from '../../core/reach.ts';
import type { Game } from '../../kernel/game.ts';
import { Guard, Query, refuse, Survey } from '../../kernel/hooks.ts';

export interface Move {
  faction: FactionId;
  group: Stack[];
  to: SpaceId;
  /** The most territory borders that any of the group crosses. */
  distance: number;
  ornithopters: boolean;
  /** The `rangeBonus` that it was declared with. */
  bonus?: number;
  /** The `waypoints` that the forces from a territory pass on their way. */
  routes?: { from: TerritoryId; via: TerritoryId[] }[];
}

/** What a faction may add to its range when the forces of just one territory move. A `moveRange` handler applies it. */
export const rangeBonus = new Query<number, FactionId>();
/** Whether a faction may move from two territories to one destination, without its `rangeBonus`. */
export const mayConverge = new Query<boolean, FactionId>();
/** May forbid converging forces to meet, by the kinds that they would be on arrival. */
export const meetingGuard = new Guard<readonly ForceKind[]>();
/** Territories that a faction has a reason to pass through, so that it is asked for its route. */
export const waypoints = new Survey<TerritoryId, FactionId>();
/** How far a stack can go, alone or together with others. */
export const moveRange = new Query<
  number,
  { faction: FactionId; stack: Stack; company: readonly Stack[]; bonus: number }
>();
/** Whether all of a faction's forces have ornithopters for this move, with or without a city. */
export const hasOrnithopters = new Query<boolean, FactionId>();
/** How many of a stack may take part in this move. */
export const freeToMove = new Query<number, Stack>();
/** Territories that a faction's moves may not pass through. An `entryGuard` keeps them from ending there. */
export const closedToMoves = new Survey<Territory, FactionId>();

export interface Mover {
  stack: Stack;
  ornithopters: boolean;
  range: number;
  blocks: readonly Territory[];
  distances: ReadonlyMap<SpaceId, number>;
}

interface Terms {
  company?: readonly Stack[];
  alsoClosed?: readonly Territory[];
  bonus?: number;
}

/** Whether a move goes further than any faction could walk, and so needs a power. */
export function isLongMarch({ distance, ornithopters, bonus = 0 }: Move): boolean {
  return !ornithopters && distance > 1 + bonus;
}

/** The forces of a move, by the territory that they leave. */
export function partiesOf(game: Game, group: readonly Stack[]): { from: Territory; party: Stack[] }[] {
  return [...new Set(group.map(({ place }) => game.board.space(place).territory))].map((from) => ({
    from,
    party: group.filter(({ place }) => from.spaces.includes(place)),
  }));
}

export function moversIn(
  game: Game,
  faction: FactionId,
  territory: Territory,
  { company = [], alsoClosed = [], bonus = rangeBonus.ask(game, 0, faction) }: Terms = {},
): Mover[] {
  const city = occupiesCity(game, faction);
  const full = game.board.enclosures.filter((enclosure) => isFullFor(game, faction, enclosure));
  const closed = [...closedToMoves.gather(game, faction), ...alsoClosed];
  const flies = hasOrnithopters.ask(game, false, faction);
  const movers: Mover[] = [];
  for (const held of forcesIn(game, territory, faction)) {
    const stack = withCount(held, freeToMove.ask(game, held.count, held));
    if (stack.count === 0) continue;
    const { occupies } = FORCE_KINDS[stack.kind];
    const ornithopters = flies || (city && occupies);
    const range = moveRange.ask(game, ornithopters ? ORNITHOPTER_RANGE : 1, { faction, stack, company, bonus });
    const blocks = occupies ? [...full, ...closed] : closed;
    const distances = reachBeyond(game.board, stack.place, range, game.state.storm, blocks);
    movers.push({ stack, ornithopters, range, blocks, distances });
  }
  return movers;
}

export function endRefusal(game: Game, faction: FactionId, movers: readonly Mover[], to: SpaceId): Refusal | undefined {
  const { kind = 'ordinary', place } = movers[0]?.stack ?? {};
  return entryRefusal(game, { faction, space: game.board.space(to), way: 'move', kind, from: place });
}

export function inRange(movers: readonly Mover[]): SpaceId[] {
  const [only] = movers;
  if (only && movers.length === 1) return [...only.distances.keys()];
  const spaces = new Set<SpaceId>();
  for (const { distances } of movers) for (const id of distances.keys()) spaces.add(id);
  return [...spaces];
}

export function startRefusal(game: Game, faction: FactionId, movers: readonly Mover[]): Refusal | undefined {
  for (const { distances } of movers) {
    for (const to of distances.keys()) if (!endRefusal(game, faction, movers, to)) return undefined;
  }
  if (movers.length === 0) return refuse('MOV-1', 'Those forces cannot take part in this move.');
  return movers.every(({ stack }) => inStorm(game, game.board.space(stack.place)))
    ? refuse('STO-9', 'Those forces are in the storm.')
    : refuse('MOV-4', 'Those forces have nowhere to go.');
}

export function canMove(game: Game, faction: FactionId): boolean {
  return territoriesOf(game, faction).some((from) => !startRefusal(game, faction, moversIn(game, faction, from)));
}

/** Whether a faction has forces outside the storm, which a greater range might get somewhere. */
export function hasForcesToMove(game: Game, faction: FactionId): boolean {
  return forcesOnBoard(game, faction).some(({ place }) => !inStorm(game, game.board.space(place)));
}

/** The movers that these forces belong to. */
export function moversOf(movers: readonly Mover[], party: readonly Stack[]): Mover[] {
  return movers.filter(({ stack }) => party.some(({ place, kind }) => place === stack.place && kind === stack.kind));
}

/** The routes past `stops` that are open to any of these movers, the shortest first. */
export function detoursFor(game: Game, movers: readonly Mover[], to: SpaceId, stops: readonly TerritoryId[]): Detour[] {
  return movers
    .flatMap(({ stack, range, blocks }) =>
      detours(game.board, { from: stack.place, to, stops }, range, game.state.storm, blocks),
    )
    .sort((a, b) => a.distance - b.distance);
}

/** Whether a declared move can still be made, and could be if these territories were closed to it too. */
export function isPossible(game: Game, move: Move, alsoClosed: readonly Territory[] = []): boolean {
  const { faction, group, to, bonus = 0, routes = [] } = move;
  const end = game.board.space(to).territory;
  return partiesOf(game, group).every(({ from, party }) => {
    const movers = moversIn(game, faction, from, { company: party, alsoClosed, bonus });
    const arrives = (going: Stack): boolean =>
      moversOf(movers, [going]).some(({ stack, distances }) => stack.count >= going.count && distances.has(to));
    const stops = routes.find((route) => route.from === from.id)?.via;
    return (
      party.every(arrives) &&
      !endRefusal(game, faction, movers, to) &&
      (end === from || !alsoClosed.includes(end)) &&
      (!stops || detoursFor(game, moversOf(movers, party), to, stops).some(({ via }) => via.length === stops.length))
    );
  });
}
