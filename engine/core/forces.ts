import type { Territory } from '../../shared/board/index.ts';
import type { FactionId } from '../../shared/factions.ts';
import { FORCE_KINDS, type ForceKind, type PlaceId, type Stack, TANKS, troopsOf } from '../../shared/forces.ts';
import type { Game } from '../kernel/game.ts';
import { Trigger } from '../kernel/hooks.ts';

export type Cause = 'storm' | 'worm' | 'battle' | 'other';

/** Fires after every transfer. */
export const forcesMoved = new Trigger();
export const forcesLost = new Trigger<{ group: readonly Stack[]; cause: Cause }>();

export function forcesAt(game: Game, place: PlaceId, faction?: FactionId): Stack[] {
  return game.state.forces.filter((stack) => (!faction || stack.faction === faction) && stack.place === place);
}

export function forcesIn(game: Game, territory: Territory, faction?: FactionId): Stack[] {
  return game.state.forces.filter(
    (stack) => (!faction || stack.faction === faction) && territory.spaces.includes(stack.place),
  );
}

export function forcesOnBoard(game: Game, faction: FactionId): Stack[] {
  return game.state.forces.filter((stack) => stack.faction === faction && game.board.findSpace(stack.place));
}

/** The territories where a faction has forces of any kind. */
export function territoriesOf(game: Game, faction: FactionId): Territory[] {
  return [...new Set(forcesOnBoard(game, faction).map((stack) => game.board.space(stack.place).territory))];
}

function findStack(game: Game, { faction, place, kind }: Stack): Stack | undefined {
  return game.state.forces.find((stack) => stack.faction === faction && stack.place === place && stack.kind === kind);
}

function adjust(game: Game, change: Stack): void {
  const { forces } = game.state;
  const stack = findStack(game, change);
  const count = (stack?.count ?? 0) + change.count;
  if (count < 0) throw new Error(`${change.faction} has too few forces in ${change.place}.`);
  if (!stack) forces.push(change);
  else if (count === 0) forces.splice(forces.indexOf(stack), 1);
  else stack.count = count;
}

/** The one way that forces change place or kind. Off the board every piece is a plain counter again. */
export function transferForces(
  game: Game,
  group: readonly Stack[],
  to: PlaceId | ((stack: Stack) => Pick<Stack, 'place' | 'kind'>),
): void {
  // The group may be the state's own stacks, which the transfer changes.
  for (const stack of group.filter(({ count }) => count > 0).map((held) => ({ ...held }))) {
    const target = typeof to === 'string' ? { place: to, kind: stack.kind } : to(stack);
    const kind: ForceKind = game.board.findSpace(target.place) ? target.kind : FORCE_KINDS[target.kind].counter;
    adjust(game, { ...stack, count: -stack.count });
    adjust(game, { faction: stack.faction, place: target.place, kind, count: stack.count });
  }
  forcesMoved.fire(game);
}

/** Sends forces of any factions from one place or territory to the Tanks. */
export function killForces(game: Game, forces: readonly Stack[], place: string, cause: Cause, rule: string): void {
  const group = forces.map((stack) => ({ ...stack }));
  if (group.length === 0) return;
  for (const faction of game.order) {
    const lost = group.filter((stack) => stack.faction === faction);
    if (lost.length > 0)
      game.log(rule, '{faction} loses {forces} in {place}.', { faction, forces: troopsOf(lost), place });
  }
  transferForces(game, group, TANKS);
  forcesLost.fire(game, { group, cause });
}
