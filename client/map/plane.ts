import { SECTORS } from '../../shared/board/index.ts';

export interface Point {
  x: number;
  y: number;
}

/** A closed outline; the last point joins the first. */
export type Ring = readonly Point[];

/** The planet's radius in drawing units. */
export const RADIUS = 500;
export const SECTOR_DEGREES = 360 / SECTORS;
/** Where sector 1 begins, counterclockwise from three o'clock. It puts Carthag at the top. */
export const FIRST_BEARING = 240;

/** The point at `degrees` from the start of sector 1 and `percent` of the way from the pole to the rim. */
export function polar(degrees: number, percent: number): Point {
  const angle = ((degrees + FIRST_BEARING) * Math.PI) / 180;
  const radius = (percent * RADIUS) / 100;
  return { x: radius * Math.cos(angle), y: -radius * Math.sin(angle) };
}

export function sectorMiddle(sector: number): number {
  return (sector - 0.5) * SECTOR_DEGREES;
}

export function distance(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}

export function between(a: Point, b: Point, share: number): Point {
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
}

/** Each item with the one after it. */
export function pairs<Item>(items: readonly Item[]): [Item, Item][] {
  return items.flatMap((item, index): [Item, Item][] => {
    const next = items[index + 1];
    return next === undefined ? [] : [[item, next]];
  });
}

export function edgesOf(ring: Ring): [Point, Point][] {
  return pairs([...ring, ...ring.slice(0, 1)]);
}

/** How far a point lies inside the outline with these edges; negative outside. */
export function depthIn(edges: readonly (readonly [Point, Point])[], point: Point): number {
  let nearest = Number.POSITIVE_INFINITY;
  let inside = false;
  for (const [a, b] of edges) {
    const dx = b.x - a.x;
    const dy = b.y - a.y;
    const share = ((point.x - a.x) * dx + (point.y - a.y) * dy) / (dx * dx + dy * dy);
    const along = Math.max(0, Math.min(1, share));
    nearest = Math.min(nearest, (a.x + dx * along - point.x) ** 2 + (a.y + dy * along - point.y) ** 2);
    if (a.y > point.y !== b.y > point.y && point.x < a.x + ((point.y - a.y) * dx) / dy) inside = !inside;
  }
  return (inside ? 1 : -1) * Math.sqrt(nearest);
}

export function lineOf(points: readonly Point[]): string {
  return `M${points.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join('L')}`;
}

export function pathOf(ring: Ring): string {
  return `${lineOf(ring)}Z`;
}

export function translation({ x, y }: Point): string {
  return `translate(${x.toFixed(1)} ${y.toFixed(1)})`;
}
