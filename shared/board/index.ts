import { ADJACENCY, type SpaceId } from './adjacency.ts';
import { TERRITORY_FACTS, type TerritoryFacts, type TerritoryId } from './territories.ts';

export type { SpaceId } from './adjacency.ts';
export { SPICE_BLOWS } from './spice-blows.ts';
export type { Terrain, TerritoryId } from './territories.ts';

/** Sectors are numbered from Storm Start in the direction the storm moves, counterclockwise. */
export const SECTORS = 18;
export const STORM_START = 1;
/** The sector of each of the six player circles. */
export const CIRCLE_SECTORS: readonly number[] = [2, 5, 8, 11, 14, 17];
export const POLAR_SINK = 'polar-sink';

export interface Territory extends TerritoryFacts {
  spaces: readonly SpaceId[];
}

export interface Space {
  id: SpaceId;
  territory: Territory;
  sector: number | null;
  adjacent: readonly SpaceId[];
}

export class Board {
  readonly territories: readonly Territory[];
  readonly strongholds: readonly Territory[];
  readonly spaces: readonly Space[];
  readonly spaceIds: readonly SpaceId[];
  private readonly spacesById: Map<SpaceId, Space>;
  private readonly territoriesById: Map<TerritoryId, Territory>;

  constructor(spaces: readonly Space[]) {
    this.spaces = spaces;
    this.spaceIds = spaces.map((space) => space.id);
    this.territories = [...new Set(spaces.map((space) => space.territory))];
    this.strongholds = this.territories.filter((territory) => territory.terrain === 'stronghold');
    this.spacesById = new Map(spaces.map((space) => [space.id, space]));
    this.territoriesById = new Map(this.territories.map((territory) => [territory.id, territory]));
  }

  findSpace(id: string): Space | undefined {
    return this.spacesById.get(id);
  }

  findTerritory(id: string): Territory | undefined {
    return this.territoriesById.get(id);
  }

  space(id: SpaceId): Space {
    const space = this.spacesById.get(id);
    if (!space) throw new Error(`There is no space "${id}" on the board.`);
    return space;
  }

  territory(id: TerritoryId): Territory {
    const territory = this.territoriesById.get(id);
    if (!territory) throw new Error(`There is no territory "${id}" on the board.`);
    return territory;
  }
}

function spacesOf(facts: TerritoryFacts): Space[] {
  const entries = Object.entries(ADJACENCY).filter(([id]) => id.split(':')[0] === facts.id);
  const territory: Territory = { ...facts, spaces: entries.map(([id]) => id) };
  return entries.map(([id, adjacent]) => {
    const sector = id.split(':')[1];
    return { id, territory, sector: sector ? Number(sector) : null, adjacent };
  });
}

/** The printed board. */
export const ARRAKIS: Board = new Board(TERRITORY_FACTS.flatMap(spacesOf));

/** The sector that lies `distance` sectors counterclockwise. */
export function sectorAfter(sector: number, distance: number): number {
  return ((sector - 1 + distance) % SECTORS) + 1;
}
