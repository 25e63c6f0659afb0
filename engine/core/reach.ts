import type { Board, SpaceId, Territory } from '../../shared/board/index.ts';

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
