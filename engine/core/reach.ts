import type { Board, SpaceId, Territory, TerritoryId } from '../../shared/board/index.ts';

const REACHES_KEPT = 200;
/** One move's form asks the same few questions many times. */
const found = new WeakMap<Board, Map<string, ReadonlyMap<SpaceId, number>>>();

/**
 * The spaces that a route from `from` can reach without touching the storm, each with the fewest territory borders
 * it crosses (MOV-2, MOV-4). A route stops in a territory that `blocks`; whether it may end there is for the caller.
 */
export function reach(
  board: Board,
  from: SpaceId,
  range: number,
  storm: number | null,
  blocks: readonly Territory[] = [],
): ReadonlyMap<SpaceId, number> {
  const key = `${from} ${range} ${storm} ${blocks.map(({ id }) => id)}`;
  const known = found.get(board) ?? new Map<string, ReadonlyMap<SpaceId, number>>();
  const distances = known.get(key) ?? explore(board, from, range, storm, blocks);
  if (known.size >= REACHES_KEPT) known.clear();
  found.set(board, known.set(key, distances));
  return distances;
}

function explore(
  board: Board,
  from: SpaceId,
  range: number,
  storm: number | null,
  blocks: readonly Territory[],
): Map<SpaceId, number> {
  const distances = new Map<SpaceId, number>();
  let frontier = [from];
  for (let distance = 0; distance <= range; distance++) {
    const beyond: SpaceId[] = [];
    for (let id = frontier.pop(); id !== undefined; id = frontier.pop()) {
      if (distances.has(id)) continue;
      const { sector, territory, adjacent } = board.space(id);
      if (sector !== null && sector === storm) continue;
      distances.set(id, distance);
      if (distance > 0 && blocks.includes(territory)) continue;
      for (const neighbour of adjacent) (territory.spaces.includes(neighbour) ? frontier : beyond).push(neighbour);
    }
    frontier = beyond;
  }
  return distances;
}

/** A route, told by the territories of interest that it enters and by the borders that it crosses. */
export interface Detour {
  via: TerritoryId[];
  distance: number;
}

/** The shortest route from `from` to `to` for each set of `stops` that one can enter, under the rules of `reach`. */
export function detours(
  board: Board,
  { from, to, stops }: { from: SpaceId; to: SpaceId; stops: readonly TerritoryId[] },
  range: number,
  storm: number | null,
  blocks: readonly Territory[],
): Detour[] {
  const routes = new Map<string, Detour>();
  const seen = new Set<string>();
  let frontier: { at: SpaceId; via: TerritoryId[] }[] = [{ at: from, via: [] }];
  for (let distance = 0; distance <= range; distance++) {
    frontier = frontier.flatMap(({ at, via: before }) => {
      const { territory } = board.space(at);
      const via = stops.filter((id) => id === territory.id || before.includes(id));
      const key = via.join();
      if (seen.has(`${at}/${key}`)) return [];
      seen.add(`${at}/${key}`);
      const near = [...reach(board, at, 1, storm)];
      if (near.some(([id, borders]) => id === to && borders === 0) && !routes.has(key))
        routes.set(key, { via, distance });
      if (distance > 0 && blocks.includes(territory)) return [];
      return near.flatMap(([id, borders]) => (borders === 1 ? [{ at: id, via }] : []));
    });
  }
  return [...routes.values()];
}
