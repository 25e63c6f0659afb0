import type { Board, SpaceId, Territory, TerritoryId } from '../../shared/board/index.ts';

type Distances = ReadonlyMap<SpaceId, number>;

/** One question about a starting space, with its answer. */
interface Survey {
  board: Board;
  range: number;
  storm: number | null;
  blocks: readonly Territory[];
  distances: Distances;
  beyond: Distances | null;
}

const KEPT_A_SPACE = 16;
/** A turn's forms ask the same few questions many times. The newest comes first. */
const surveys = new Map<SpaceId, Survey[]>();

function areSame(some: readonly Territory[], others: readonly Territory[]): boolean {
  return some.length === others.length && some.every((territory, index) => territory === others[index]);
}

function surveyOf(
  board: Board,
  from: SpaceId,
  range: number,
  storm: number | null,
  blocks: readonly Territory[],
): Survey {
  const known = surveys.get(from) ?? [];
  for (const survey of known) {
    if (survey.storm === storm && survey.range === range && survey.board === board && areSame(survey.blocks, blocks))
      return survey;
  }
  const distances = explore(board, from, range, storm, blocks);
  const survey: Survey = { board, range, storm, blocks: [...blocks], distances, beyond: null };
  surveys.set(from, [survey, ...known.slice(0, KEPT_A_SPACE - 1)]);
  return survey;
}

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
): Distances {
  return surveyOf(board, from, range, storm, blocks).distances;
}

/** The same without `from` itself. */
export function reachBeyond(...question: Parameters<typeof surveyOf>): Distances {
  const survey = surveyOf(...question);
  if (!survey.beyond) {
    const beyond = new Map(survey.distances);
    beyond.delete(question[1]);
    survey.beyond = beyond;
  }
  return survey.beyond;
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
