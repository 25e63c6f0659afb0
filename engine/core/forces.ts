import type { Territory } from '../../shared/board/index.ts';
import type { FactionId } from '../../shared/factions.ts';
import {
  FORCE_KINDS,
  type ForceKind,
  isAt,
  type PlaceId,
  RESERVES,
  type Stack,
  TANKS,
  troopsOf,
  withCount,
} from '../../shared/forces.ts';
import type { Game } from '../kernel/game.ts';
import { Catalog, Query, Trigger } from '../kernel/hooks.ts';

export type Cause = 'storm' | 'worm' | 'battle' | 'other';

/** Fires after every transfer. */
export const forcesMoved = new Trigger();
export const forcesLost = new Trigger<{ group: readonly Stack[]; cause: Cause }>();
/** Turns a face-down token up, for any rule that calls for it, and names the reserves that take its place. */
export const tokenTurnsUp = new Catalog<(game: Game, token: Stack, rule?: string) => Stack[]>();

/** Where a faction's reserves of a kind stand, if not in `RESERVES`. */
export const homeOf = new Query<PlaceId, Pick<Stack, 'faction' | 'kind'>>();

/** The same forces, with `RESERVES` put as the place that it stands for. */
export function located(game: Game, stack: Stack): Stack {
  const { faction, place, kind, count } = stack;
  return place === RESERVES ? { faction, place: homeOf.ask(game, RESERVES, stack), kind, count } : stack;
}

export function isToken({ kind }: Pick<Stack, 'kind'>): boolean {
  return FORCE_KINDS[kind].token === true;
}

export function forcesAt(game: Game, place: PlaceId, faction?: FactionId): Stack[] {
  return game.state.forces.filter((stack) => (!faction || stack.faction === faction) && isAt(stack, place));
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
  const { board } = game;
  const territories: Territory[] = [];
  for (const stack of game.state.forces) {
    const territory = stack.faction === faction ? board.findSpace(stack.place)?.territory : undefined;
    if (territory && !territories.includes(territory)) territories.push(territory);
  }
  return territories;
}

/** Adds to, or takes from, the matching stack of a list. */
function adjust(stacks: Stack[], change: Stack): void {
  const { faction, place, kind } = change;
  const stack = stacks.find((held) => held.faction === faction && held.place === place && held.kind === kind);
  const count = (stack?.count ?? 0) + change.count;
  if (count < 0) throw new Error(`${faction} has too few forces in ${place}.`);
  if (!stack) stacks.push(withCount(change, count));
  else if (count === 0) stacks.splice(stacks.indexOf(stack), 1);
  else stack.count = count;
}

/** A copy of a group with one stack for each faction, place and kind. */
export function merged(group: readonly Stack[]): Stack[] {
  const stacks: Stack[] = [];
  for (const stack of group) if (stack.count > 0) adjust(stacks, stack);
  return stacks;
}

function shift(game: Game, stack: Stack, to: Pick<Stack, 'place' | 'kind'>): Stack {
  const { forces } = game.state;
  const kind: ForceKind = game.board.findSpace(to.place) ? to.kind : FORCE_KINDS[to.kind].counter;
  const moved = located(game, { faction: stack.faction, place: to.place, kind, count: stack.count });
  // A token that is being placed has no stack to leave.
  if (!isToken(stack) || game.board.findSpace(stack.place))
    adjust(forces, withCount(located(game, stack), -stack.count));
  adjust(forces, moved);
  return moved;
}

function replaceTokens(game: Game, group: readonly Stack[], rule?: string): Stack[] {
  if (!group.some(isToken)) return merged(group);
  // The group may be the state's own stacks, so it is copied before any of them changes.
  return merged(
    merged(group).flatMap((stack) => {
      if (!isToken(stack)) return [stack];
      const brought = merged(tokenTurnsUp.all(game).flatMap((turnUp) => turnUp(game, stack, rule)));
      adjust(game.state.forces, withCount(stack, -stack.count));
      return brought.map((reserve) => shift(game, reserve, { place: stack.place, kind: reserve.kind }));
    }),
  );
}

/** Reveals any face-down token in a group, and gives the group with the forces that it brought in its place. */
export function revealTokens(game: Game, group: readonly Stack[], rule: string): Stack[] {
  const hidesForces = group.some(isToken);
  const revealed = replaceTokens(game, group, rule);
  if (hidesForces) forcesMoved.fire(game);
  return revealed;
}

/**
 * The one way that forces change place or kind. Off the board every piece is a plain counter again, so a token that is
 * sent there is revealed first.
 */
export function transferForces(
  game: Game,
  group: readonly Stack[],
  to: PlaceId | ((stack: Stack) => Pick<Stack, 'place' | 'kind'>),
): void {
  const targetOf = typeof to === 'string' ? ({ kind }: Stack) => ({ place: to, kind }) : to;
  for (const held of merged(group)) {
    const leaves = isToken(held) && !game.board.findSpace(targetOf(held).place);
    for (const stack of leaves ? replaceTokens(game, [held]) : [held]) shift(game, stack, targetOf(stack));
  }
  forcesMoved.fire(game);
}

/** Sends forces of any factions from one place or territory to the Tanks. */
export function killForces(game: Game, forces: readonly Stack[], place: string, cause: Cause, rule: string): void {
  if (forces.length === 0) return;
  const group = replaceTokens(game, forces, rule);
  for (const faction of game.order) {
    const lost = group.filter((stack) => stack.faction === faction);
    if (lost.length > 0)
      game.log(rule, '{faction} loses {forces} in {place}.', { faction, forces: troopsOf(lost), place });
  }
  transferForces(game, group, TANKS);
  forcesLost.fire(game, { group, cause });
}
