import { type Board, boardWith, type SpaceId } from '../../shared/board/index.ts';
import type { FactionId } from '../../shared/factions.ts';
import type { Facts, Statement } from '../../shared/log.ts';
import type { PublicView } from '../../shared/view.ts';

/** Forces that went to a space, from a territory or, with a null `from`, from off the board. */
export interface Journey {
  faction: FactionId;
  count: number;
  from: string | null;
  place: SpaceId;
}

export type Happening =
  | { type: 'worm'; place: string }
  | { type: 'spice'; place: SpaceId; count: number }
  | { type: 'landing' | 'loss'; faction: FactionId; place: SpaceId; count: number }
  | ({ type: 'move' } & Journey);

export function journeyOf(board: Board, { faction, forces, from, place }: Facts): Journey[] {
  if (!faction || !forces || !from || !place || !board.findSpace(place)) return [];
  const count = Object.values(forces).reduce((total, each) => total + each, 0);
  const onBoard = board.territories.some(({ id }) => id === from);
  return [{ faction, count, from: onBoard ? from : null, place }];
}

/** How many forces a faction gained in each space, apart from those that its moves explain. */
function unexplained(
  before: PublicView,
  after: PublicView,
  faction: FactionId,
  moves: Journey[],
): Map<SpaceId, number> {
  const board = boardWith(after.sites);
  const gains = new Map<SpaceId, number>();
  const add = (id: SpaceId, count: number): unknown => gains.set(id, (gains.get(id) ?? 0) + count);
  for (const view of [before, after]) {
    for (const stack of view.forces) {
      if (stack.faction === faction && board.findSpace(stack.place))
        add(stack.place, view === after ? stack.count : -stack.count);
    }
  }
  const own = moves.filter((move) => move.faction === faction);
  for (const { place, count } of own) add(place, -count);
  for (const { from, count } of own) {
    const spaces = board.findTerritory(from ?? '')?.spaces ?? [];
    let left = count;
    for (const id of spaces) {
      const taken = Math.min(left, Math.max(0, -(gains.get(id) ?? 0)));
      add(id, taken);
      left -= taken;
    }
    // The rest came and went between the two views.
    if (spaces[0]) add(spaces[0], left);
  }
  return gains;
}

/** What there is to see between two views, given the log's lines between them, in the order in which to show it. */
export function happeningsOf(before: PublicView, after: PublicView, lines: readonly Statement[]): Happening[] {
  const board = boardWith(after.sites);
  const moves = lines.flatMap(({ facts }) => journeyOf(board, facts)).filter(({ from }) => from !== null);
  const changes = after.factions.flatMap(({ id: faction }) =>
    [...unexplained(before, after, faction, moves)].map(([place, count]) => ({ faction, place, count })),
  );
  const spice = Object.keys({ ...before.spice, ...after.spice }).map((place) => ({
    place,
    count: (after.spice[place] ?? 0) - (before.spice[place] ?? 0),
  }));
  return [
    ...lines.flatMap(({ facts: { use, place } }): Happening[] =>
      use === 'worm-appears' && place ? [{ type: 'worm', place }] : [],
    ),
    ...changes.filter(({ count }) => count > 0).map((gain): Happening => ({ type: 'landing', ...gain })),
    ...moves.map((move): Happening => ({ type: 'move', ...move })),
    ...changes.filter(({ count }) => count < 0).map((loss): Happening => ({ type: 'loss', ...loss })),
    ...spice.filter(({ count }) => count !== 0).map((change): Happening => ({ type: 'spice', ...change })),
  ];
}
