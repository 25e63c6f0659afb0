import { WORLD_IDS, WORLDS } from '../worlds.ts';
import { ADJACENCY, type SpaceId } from './adjacency.ts';
import { SITE_FACTS, type Site } from './sites.ts';
import { TERRITORY_FACTS, type TerritoryFacts, type TerritoryId } from './territories.ts';

export type { SpaceId } from './adjacency.ts';
export { CITIES, ORNITHOPTER_RANGE, STRONGHOLD_INCOME } from './cities.ts';
export { MOBILE_STRONGHOLD, SITE_FACTS, type Site } from './sites.ts';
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

/** Forces can stand and fight on a Homeworld, but it has no `Space` and is in no list of a board's territories (HOM-1). */
const OFF_BOARD: readonly Territory[] = WORLD_IDS.map((id) => ({
  id,
  name: WORLDS[id].name,
  terrain: 'world',
  spaces: [id],
}));

/** Whether it holds at most two factions and is shipped to at the lower price: a stronghold or a location. */
export function isEnclosed({ terrain }: TerritoryFacts): boolean {
  return terrain === 'stronghold' || terrain === 'location';
}

export class Board {
  readonly territories: readonly Territory[];
  readonly strongholds: readonly Territory[];
  /** The strongholds and the locations. */
  readonly enclosures: readonly Territory[];
  readonly spaces: readonly Space[];
  /** Without a site that is off the board. */
  readonly spaceIds: readonly SpaceId[];
  private readonly spacesById: Map<SpaceId, Space>;
  private readonly territoriesById: Map<TerritoryId, Territory>;

  constructor(spaces: readonly Space[]) {
    this.spaces = spaces;
    this.spaceIds = spaces.filter((space) => space.adjacent.length > 0).map((space) => space.id);
    this.territories = [...new Set(spaces.map((space) => space.territory))];
    this.strongholds = this.territories.filter((territory) => territory.terrain === 'stronghold');
    this.enclosures = this.territories.filter(isEnclosed);
    this.spacesById = new Map(spaces.map((space) => [space.id, space]));
    this.territoriesById = new Map([...this.territories, ...OFF_BOARD].map((territory) => [territory.id, territory]));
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

const BOARDS_KEPT = 500;
const boards = new Map<string, Board>();

function buildBoard(sites: readonly Site[]): Board {
  const printed = ARRAKIS.spaces.map((space) => {
    const inside = sites.filter(({ at }) => at === space.id).map(({ id }) => id);
    return inside.length > 0 ? { ...space, adjacent: [...space.adjacent, ...inside] } : space;
  });
  const added = sites.map(({ id, at }) => {
    const facts = SITE_FACTS.find((site) => site.id === id);
    if (!facts) throw new Error(`There is no site "${id}".`);
    return {
      id,
      territory: { ...facts, spaces: [id] },
      sector: at ? ARRAKIS.space(at).sector : null,
      adjacent: at ? [at] : [],
    };
  });
  return new Board([...printed, ...added]);
}

/** The printed board together with these sites. */
export function boardWith(sites: readonly Site[]): Board {
  if (sites.length === 0) return ARRAKIS;
  const key = sites.map(({ id, at }) => `${id}@${at}`).join();
  const board = boards.get(key) ?? buildBoard(sites);
  if (boards.size >= BOARDS_KEPT) boards.clear();
  boards.set(key, board);
  return board;
}

/** The sector that lies `distance` sectors counterclockwise. */
export function sectorAfter(sector: number, distance: number): number {
  return ((sector - 1 + distance) % SECTORS) + 1;
}
