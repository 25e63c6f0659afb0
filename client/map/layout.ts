import { ARRAKIS, type SpaceId } from '../../shared/board/index.ts';
import { depthIn, distance, edgesOf, type Point } from './plane.ts';
import { BLOW_SITES, distanceToLabel, LABELS } from './print.ts';
import { spaceRing } from './regions.ts';

export interface Disc extends Point {
  radius: number;
}

interface Spot extends Point {
  /** The distance to the space's border; negative outside it. */
  depth: number;
  /** The distance to the nearest label. */
  clear: number;
}

interface Room {
  heart: Point;
  /** Nearest the heart first. */
  spots: Spot[];
}

/** The room kept for a spice blow's mark and its pile. */
export const SITE_RADIUS = 16;
export const BLOW_DISCS: readonly Disc[] = [...BLOW_SITES.values()].map((site) => ({ ...site, radius: SITE_RADIUS }));
/** The usual size of a counter. */
export const COUNTER_RADIUS = 18;
const GRID = 4;
const GAP = 1;
/** How far past its border a space may put counters when nothing else works. */
const SPILL = 28;
const READABLE = 13;
const SMALLEST = 9;

const rooms = new Map<SpaceId, Room>();

function survey(id: SpaceId): Room {
  const ring = spaceRing(id);
  const edges = edgesOf(ring);
  const xs = ring.map(({ x }) => x);
  const ys = ring.map(({ y }) => y);
  const { territory } = ARRAKIS.space(id);
  const labels = LABELS.filter((label) => label.territory === territory);
  const spots: Spot[] = [];
  for (let x = Math.min(...xs) - SPILL; x < Math.max(...xs) + SPILL; x += GRID) {
    for (let y = Math.min(...ys) - SPILL; y < Math.max(...ys) + SPILL; y += GRID) {
      const depth = depthIn(edges, { x, y });
      if (depth < -SPILL) continue;
      spots.push({ x, y, depth, clear: Math.min(...labels.map((label) => distanceToLabel(label, { x, y }))) });
    }
  }
  const site = BLOW_SITES.get(id);
  const space = (spot: Spot): number =>
    Math.min(spot.depth, spot.clear, site ? distance(site, spot) - SITE_RADIUS : spot.depth);
  const heart = spots.reduce((best, spot) => (space(spot) > space(best) ? spot : best));
  return { heart, spots: spots.sort((a, b) => distance(a, heart) - distance(b, heart)) };
}

function roomOf(id: SpaceId): Room {
  const room = rooms.get(id) ?? survey(id);
  rooms.set(id, room);
  return room;
}

/** The most open point of a space. */
export function heartOf(id: SpaceId): Point {
  return roomOf(id).heart;
}

/** Takes the first free spots, or gives null if there are too few. */
function fill(spots: readonly Point[], count: number, radius: number, taken: readonly Disc[]): Disc[] | null {
  const discs: Disc[] = [];
  for (const spot of spots) {
    const hits = (other: Disc): boolean => distance(other, spot) < other.radius + radius + GAP;
    if (discs.some(hits) || taken.some(hits)) continue;
    discs.push({ x: spot.x, y: spot.y, radius });
    if (discs.length === count) return discs;
  }
  return null;
}

/** Gives up size down to what is readable, then the label, then more size. */
function fitInside(id: SpaceId, count: number, largest: number, taken: readonly Disc[]): Disc[] | null {
  const { spots } = roomOf(id);
  for (const spareLabel of [true, false]) {
    const smallest = spareLabel ? READABLE : SMALLEST;
    for (let radius = spareLabel ? largest : READABLE; radius >= smallest; radius--) {
      const fitting = spots.filter(
        ({ depth, clear }) => depth >= radius * (spareLabel ? 0.95 : 0.8) && (!spareLabel || clear >= radius),
      );
      // Starting from one end packs tighter than starting from the heart.
      const discs =
        (spareLabel ? fill(fitting, count, radius, taken) : null) ??
        fill(fitting.toSorted(spareLabel ? (a, b) => a.y - b.y : (a, b) => b.clear - a.clear), count, radius, taken) ??
        fill(
          fitting.toSorted((a, b) => a.x - b.x),
          count,
          radius,
          taken,
        );
      if (discs) return discs;
    }
  }
  return null;
}

function spill(id: SpaceId, count: number, taken: readonly Disc[]): Disc[] {
  const { spots, heart } = roomOf(id);
  const deepest = spots.toSorted((a, b) => b.depth - a.depth);
  for (let radius = SMALLEST; radius > 1; radius--) {
    const discs = fill(deepest, count, radius, taken);
    if (discs) return discs;
  }
  return Array.from({ length: count }, () => ({ x: heart.x, y: heart.y, radius: SMALLEST }));
}

/** Finds room for so many counters in each space, clear of each other and of the spice blow marks. */
export function layOut(counts: ReadonlyMap<SpaceId, number>, largest = COUNTER_RADIUS): Map<SpaceId, Disc[]> {
  const taken: Disc[] = [...BLOW_DISCS];
  const placed = new Map<SpaceId, Disc[]>();
  for (const overflow of [false, true]) {
    for (const id of ARRAKIS.spaceIds) {
      const count = counts.get(id);
      if (!count || placed.has(id)) continue;
      const discs = overflow ? spill(id, count, taken) : fitInside(id, count, largest, taken);
      if (!discs) continue;
      placed.set(id, discs);
      taken.push(...discs);
    }
  }
  return placed;
}
