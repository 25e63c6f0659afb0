import type { SpaceId, Territory } from '../../../shared/board/index.ts';
import type { FactionId } from '../../../shared/factions.ts';
import { FORCE_KINDS, type Stack } from '../../../shared/forces.ts';
import type { Refusal } from '../../../shared/forms.ts';
import { entryRefusal } from '../../core/arrivals.ts';
import { forcesIn, forcesOnBoard, territoriesOf } from '../../core/forces.ts';
import { inStorm, isFullFor, occupiesCity } from '../../core/occupancy.ts';
import { reach } from '../../core/reach.ts';
import type { Game } from '../../kernel/game.ts';
import { Query, refuse, Survey } from '../../kernel/hooks.ts';

const ORNITHOPTER_RANGE = 3;

export interface Move {
  faction: FactionId;
  group: Stack[];
  to: SpaceId;
  /** The most territory borders that any of the group crosses. */
  distance: number;
  ornithopters: boolean;
}

/** How far a stack can go, alone or together with others. */
export const moveRange = new Query<number, { faction: FactionId; stack: Stack; company: readonly Stack[] }>();
/** Whether all of a faction's forces have ornithopters for this move, with or without a city. */
export const hasOrnithopters = new Query<boolean, FactionId>();
/** How many of a stack may take part in this move. */
export const freeToMove = new Query<number, Stack>();
/** Territories that a faction's moves may not pass through. An `entryGuard` keeps them from ending there. */
export const closedToMoves = new Survey<Territory, FactionId>();

export interface Mover {
  stack: Stack;
  ornithopters: boolean;
  distances: Map<SpaceId, number>;
}

export function moversIn(
  game: Game,
  faction: FactionId,
  territory: Territory,
  company: readonly Stack[] = [],
  alsoClosed: readonly Territory[] = [],
): Mover[] {
  const city = occupiesCity(game, faction);
  const full = game.board.strongholds.filter((stronghold) => isFullFor(game, faction, stronghold));
  const closed = [...closedToMoves.gather(game, faction), ...alsoClosed];
  const flies = hasOrnithopters.ask(game, false, faction);
  return forcesIn(game, territory, faction).flatMap((held) => {
    const stack = { ...held, count: freeToMove.ask(game, held.count, held) };
    if (stack.count === 0) return [];
    const { occupies } = FORCE_KINDS[stack.kind];
    const ornithopters = flies || (city && occupies);
    const range = moveRange.ask(game, ornithopters ? ORNITHOPTER_RANGE : 1, { faction, stack, company });
    const distances = reach(game.board, stack.place, range, game.state.storm, occupies ? [...full, ...closed] : closed);
    distances.delete(stack.place);
    return { stack, ornithopters, distances };
  });
}

export function endRefusal(game: Game, faction: FactionId, movers: readonly Mover[], to: SpaceId): Refusal | undefined {
  const { kind = 'ordinary', place } = movers[0]?.stack ?? {};
  return entryRefusal(game, { faction, space: game.board.space(to), way: 'move', kind, from: place });
}

export function inRange(movers: readonly Mover[]): SpaceId[] {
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

/** Whether a declared move can still be made, and could be if these territories were closed to it too. */
export function isPossible(game: Game, { faction, group, to }: Move, closed: readonly Territory[] = []): boolean {
  const { territory } = game.board.space(group[0]?.place ?? to);
  const end = game.board.space(to).territory;
  const movers = moversIn(game, faction, territory, group, closed);
  const arrives = ({ place, kind, count }: Stack): boolean =>
    movers.some(
      ({ stack, distances }) =>
        stack.place === place && stack.kind === kind && stack.count >= count && distances.has(to),
    );
  return group.every(arrives) && !endRefusal(game, faction, movers, to) && (end === territory || !closed.includes(end));
}
