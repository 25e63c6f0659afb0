import { ARRAKIS, type Site, type SpaceId } from '../../shared/board/index.ts';
import { BLOW_DISCS, type Disc, layOut } from './layout.ts';
import { distance, type Point, RADIUS } from './plane.ts';
import { distanceToLabel, LABELS } from './print.ts';
import { spaceRing } from './regions.ts';

/** A site's piece. */
export interface Keep extends Disc {
  /** Where it points, inside the space it is attached to. */
  pin: Disc | null;
  /** About the keep's centre: the place of its tower, then one for each piece inside. */
  slots: Disc[];
}

export interface Layout {
  discs: Map<SpaceId, Disc[]>;
  keeps: Map<string, Keep>;
}

export const WALL = 7;
const SLOT_SHARE = 0.9;
const LARGEST_SLOT = 21;
const GRID = 6;
/** Half the width of the drawing, and the radius of the planet with its player circles. */
const EDGE = 550;
const CORNER: Point = { x: -EDGE, y: -EDGE };
/** How much farther a keep will stand for each unit of a label that it would cover. */
const LABEL_COST = 12;
/** Leaves enough of the pointer in sight. */
const POINTER = 12;
/** Every space reaches at least this far out from under a keep, so that it can still be picked. */
const SHOWING = 20;
const RINGS = ARRAKIS.spaceIds.map(spaceRing);

/** In a ring, with the first in the middle once there is room for it. */
function slotsFor(count: number, radius: number): Disc[] {
  const middle = count === 1 || count > 6 ? [{ x: 0, y: 0, radius }] : [];
  const around = count - middle.length;
  const reach = (radius + 0.5) / Math.sin(Math.PI / around);
  const ring = Array.from({ length: around }, (_, index) => {
    const angle = (2 * Math.PI * index) / around;
    return { x: reach * Math.sin(angle), y: -reach * Math.cos(angle), radius };
  });
  return [...middle, ...ring];
}

/** The free place nearest the pin or, with no pin, in a corner beside the planet. */
function standing(radius: number, pin: Disc | null, taken: readonly Disc[]): Point {
  const goal = pin ?? CORNER;
  let best = { x: goal.x, y: goal.y, cost: Number.POSITIVE_INFINITY };
  for (let x = radius - EDGE; x <= EDGE - radius; x += GRID) {
    for (let y = radius - EDGE; y <= EDGE - radius; y += GRID) {
      const spot = { x, y };
      const away = distance(spot, goal);
      if (away >= best.cost || (pin && away < radius + pin.radius + POINTER)) continue;
      const out = distance(spot, { x: 0, y: 0 });
      if (out - radius < EDGE && !(pin && out + radius <= RADIUS)) continue;
      if (taken.some((other) => distance(other, spot) < other.radius + radius + 1)) continue;
      let cost = away;
      for (const label of LABELS) cost += LABEL_COST * Math.max(0, radius - distanceToLabel(label, spot));
      if (cost >= best.cost) continue;
      if (RINGS.every((ring) => ring.some((point) => distance(point, spot) > radius + SHOWING))) best = { x, y, cost };
    }
  }
  return { x: best.x, y: best.y };
}

/** Lays out so many pieces in each space and site, and stands every site clear of them all. */
export function layOutWithSites(counts: ReadonlyMap<SpaceId, number>, sites: readonly Site[], largest: number): Layout {
  const withPins = new Map(counts);
  for (const { at } of sites) if (at) withPins.set(at, (withPins.get(at) ?? 0) + 1);
  const discs = layOut(withPins, largest);
  const taken = [...BLOW_DISCS, ...[...discs.values()].flat()];
  const keeps = new Map<string, Keep>();
  for (const { id, at } of sites) {
    const pin = (at ? discs.get(at)?.pop() : null) ?? null;
    const slots = slotsFor((counts.get(id) ?? 0) + 1, Math.min(LARGEST_SLOT, largest * SLOT_SHARE));
    const radius = Math.max(...slots.map((slot) => Math.hypot(slot.x, slot.y) + slot.radius)) + WALL;
    const keep = { ...standing(radius, pin, taken), radius, pin, slots };
    keeps.set(id, keep);
    taken.push(keep);
  }
  return { discs, keeps };
}
