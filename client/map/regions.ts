import { ARRAKIS, type SpaceId, type TerritoryId } from '../../shared/board/index.ts';
import { BORDERS, RIM } from './borders.ts';
import { between, distance, edgesOf, type Point, pairs, polar, type Ring, SECTOR_DEGREES } from './plane.ts';

/** Degrees and percent of the radius. */
type Polar = readonly [number, number];

interface Border {
  sides: TerritoryId[];
  points: Point[];
}

const EPSILON = 1e-6;
/** The longest straight piece of a curve, in drawing units. */
const STEP = 6;

function mix(a: Polar, b: Polar, share: number): Polar {
  return [a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share];
}

/** Cuts corners, but not those of a stretch on a sector line: that would let a territory into the next sector. */
function rounded(line: Polar[]): Polar[] {
  return line.flatMap((point, index) => {
    const before = line[index - 1];
    const after = line[index + 1];
    if (!before || !after) return [point];
    const pinned = point[0] % SECTOR_DEGREES === 0 && (before[0] === point[0] || after[0] === point[0]);
    return pinned ? [point] : [mix(point, before, 0.25), mix(point, after, 0.25)];
  });
}

/** Roughens the land. It is one smooth warp that keeps the rim and the sector lines, so no neighbours change. */
function weathered([degrees, percent]: Polar): Point {
  const { x, y } = polar(degrees, percent);
  const inland = Math.min(1, (100 - percent) / 4);
  const offLine = Math.min(1, 2 * Math.abs(Math.sin((degrees * Math.PI) / SECTOR_DEGREES)));
  const outward = 0.45 * Math.sin(x / 15 + y / 23) + 0.25 * Math.sin(y / 8.3 - x / 11 + 2);
  const sideways = 25 * Math.sin(y / 14 - x / 25 + 1) + 13 * Math.sin(x / 8.7 + y / 10);
  return polar(degrees + (inland * offLine * sideways) / Math.max(percent, 30), percent + inland * outward);
}

function traced(line: Polar[]): Point[] {
  const steps = pairs(rounded(rounded(line))).flatMap(([from, to]) => {
    const count = Math.ceil(distance(polar(...from), polar(...to)) / STEP);
    return Array.from({ length: count }, (_, step) => mix(from, to, (step + 1) / count));
  });
  return [...line.slice(0, 1), ...steps].map(weathered);
}

function parsed(text: string): Polar[] {
  return text.split(' ').map((point) => {
    const [degrees, percent] = point.split(',');
    return [Number(degrees), Number(percent)];
  });
}

const ALL_BORDERS: readonly Border[] = [
  ...Object.entries(BORDERS).flatMap(([territory, neighbours]) =>
    Object.entries(neighbours).map(([other, text]) => ({ sides: [territory, other], points: traced(parsed(text)) })),
  ),
  ...RIM.map(([territory, from], index) => ({
    sides: [territory],
    points: traced(parsed(`${from},100 ${RIM[index + 1]?.[1] ?? 360},100`)),
  })),
];

/** Joins a territory's borders end to end. */
function outline(territory: TerritoryId): Ring {
  const loose = ALL_BORDERS.filter(({ sides }) => sides.includes(territory)).map(({ points }) => points);
  const ring = [...(loose.pop() ?? [])];
  const continues = (point: Point | undefined): boolean => {
    const end = ring.at(-1);
    return !!point && !!end && distance(point, end) < EPSILON;
  };
  while (loose.length > 0) {
    const next = loose.find((points) => continues(points[0]) || continues(points.at(-1)));
    if (!next) break;
    loose.splice(loose.indexOf(next), 1);
    ring.push(...(continues(next[0]) ? next : next.toReversed()).slice(1));
  }
  if (loose.length > 0 || !continues(ring[0])) throw new Error(`The borders of "${territory}" do not close.`);
  return ring.slice(1);
}

/** The part of a ring that lies counterclockwise (side 1) or clockwise (side -1) of a sector line. */
function clipped(ring: Ring, degrees: number, side: 1 | -1): Ring {
  const line = polar(degrees, 1);
  const offset = ({ x, y }: Point): number => side * (line.y * x - line.x * y);
  const cut = edgesOf(ring).flatMap(([a, b]) => {
    const kept = offset(a) > EPSILON ? [a] : [];
    if (offset(a) > EPSILON === offset(b) > EPSILON) return kept;
    return [...kept, between(a, b, offset(a) / (offset(a) - offset(b)))];
  });
  // A corner that only touches the line comes out twice.
  return edgesOf(cut).flatMap(([a, b]) => (distance(a, b) > EPSILON ? [a] : []));
}

const TERRITORY_RINGS = new Map(ARRAKIS.territories.map(({ id }) => [id, outline(id)]));

export function territoryRing(id: TerritoryId): Ring {
  const ring = TERRITORY_RINGS.get(id);
  if (!ring) throw new Error(`There is no territory "${id}" on the map.`);
  return ring;
}

export function spaceRing(id: SpaceId): Ring {
  const { territory, sector } = ARRAKIS.space(id);
  const ring = territoryRing(territory.id);
  if (sector === null) return ring;
  return clipped(clipped(ring, (sector - 1) * SECTOR_DEGREES, 1), sector * SECTOR_DEGREES, -1);
}

/** The outline of a space or a territory, if it is on the map. */
export function findRing(id: string): Ring | undefined {
  return ARRAKIS.findSpace(id) ? spaceRing(id) : TERRITORY_RINGS.get(id);
}
