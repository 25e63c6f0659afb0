import { expect, test } from 'vitest';
import { depthIn, distance, edgesOf, polar, RADIUS } from '../../client/map/plane.ts';
import { BLOW_SITES, LABELS } from '../../client/map/print.ts';
import { spaceRing, territoryRing } from '../../client/map/regions.ts';
import { ADJACENCY } from '../../shared/board/adjacency.ts';
import { ARRAKIS, SPICE_BLOWS } from '../../shared/board/index.ts';

const regions = ARRAKIS.spaces.map((space) => {
  const ring = spaceRing(space.id);
  return { ...space, ring, edges: edgesOf(ring) };
});

function area(ring) {
  return Math.abs(edgesOf(ring).reduce((sum, [a, b]) => sum + a.x * b.y - b.x * a.y, 0)) / 2;
}

/** The length along which two segments lie on each other. */
function overlap([a, b], [c, d]) {
  const length = distance(a, b);
  const off = (p) => Math.abs((p.x - a.x) * (b.y - a.y) - (p.y - a.y) * (b.x - a.x)) / length;
  if (off(c) > 1e-4 || off(d) > 1e-4) return 0;
  const along = (p) => ((p.x - a.x) * (b.x - a.x) + (p.y - a.y) * (b.y - a.y)) / length;
  return Math.max(0, Math.min(length, Math.max(along(c), along(d))) - Math.max(0, Math.min(along(c), along(d))));
}

function sharedLength(one, other) {
  let total = 0;
  for (const edge of one.edges) for (const theirs of other.edges) total += overlap(edge, theirs);
  return total;
}

const borders = regions.map((region) => ({
  region,
  shared: regions
    .filter((other) => other !== region)
    .map((other) => ({ id: other.id, length: sharedLength(region, other) }))
    .filter(({ length }) => length > 1e-3),
}));

test('two spaces share a drawn border exactly when the rules make them neighbours', () => {
  const drawn = borders.map(({ region, shared }) => [region.id, shared.map(({ id }) => id).sort()]);
  const ruled = Object.entries(ADJACENCY).map(([id, adjacent]) => [id, adjacent.toSorted()]);
  expect(drawn).toHaveLength(86);
  expect(Object.fromEntries(drawn)).toEqual(Object.fromEntries(ruled));
});

test('every shared border is long enough to see', () => {
  const short = borders.flatMap(({ region, shared }) =>
    shared.filter(({ length }) => length < 10).map(({ id }) => `${region.id} ${id}`),
  );
  expect(short).toEqual([]);
});

test('every stretch of an outline lies on the rim or against one neighbour', () => {
  const onRim = (point) => Math.abs(Math.hypot(point.x, point.y) - RADIUS) < 0.02;
  for (const { region, shared } of borders) {
    const inland = region.edges.filter((edge) => !edge.every(onRim)).reduce((sum, [a, b]) => sum + distance(a, b), 0);
    expect(
      shared.reduce((sum, { length }) => sum + length, 0),
      region.id,
    ).toBeCloseTo(inland, 2);
  }
});

test('the spaces tile the disc, and each territory', () => {
  const total = (ids) => ids.reduce((sum, id) => sum + area(spaceRing(id)), 0);
  expect(total(ARRAKIS.spaceIds) / (Math.PI * RADIUS ** 2)).toBeCloseTo(1, 4);
  for (const { id, spaces } of ARRAKIS.territories) expect(total(spaces), id).toBeCloseTo(area(territoryRing(id)), 3);
  for (let step = 0.5; step < 1500; step++) {
    const point = polar(step * 137.508, 99.9 * Math.sqrt(step / 1500));
    expect(regions.filter(({ edges }) => depthIn(edges, point) > 0)).toHaveLength(1);
  }
});

test('every space keeps to its sector, counterclockwise with Carthag at the top', () => {
  for (const { id, sector, ring } of regions.filter((region) => region.sector !== null)) {
    const middle = ((90 + (sector - 11) * 20) * Math.PI) / 180;
    const cosines = ring.map(({ x, y }) => (x * Math.cos(middle) - y * Math.sin(middle)) / Math.hypot(x, y));
    expect((Math.acos(Math.min(...cosines)) * 180) / Math.PI, id).toBeLessThan(10 + 1e-6);
  }
});

test('every territory has its name in it, and every spice blow its mark', () => {
  const named = LABELS.filter((label) => depthIn(edgesOf(territoryRing(label.territory.id)), label) > 5);
  expect(named.map(({ territory }) => territory.id)).toEqual(ARRAKIS.territories.map(({ id }) => id));
  const marked = [...BLOW_SITES].filter(([id, site]) => depthIn(edgesOf(spaceRing(id)), site) > 12);
  expect(marked.map(([id]) => id)).toEqual(Object.keys(SPICE_BLOWS));
});
