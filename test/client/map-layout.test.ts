import { expect, test } from 'vitest';
import { layOut, SITE_RADIUS } from '../../client/map/layout.ts';
import { depthIn, distance, edgesOf } from '../../client/map/plane.ts';
import { BLOW_SITES, distanceToLabel, LABELS } from '../../client/map/print.ts';
import { spaceRing } from '../../client/map/regions.ts';
import { ARRAKIS } from '../../shared/board/index.ts';

const everywhere = (count) => new Map(ARRAKIS.spaceIds.map((id) => [id, count]));
const flat = (layout) => [...layout].flatMap(([id, discs]) => discs.map((disc) => ({ id, ...disc })));
const strays = (discs) => discs.filter((disc) => depthIn(edgesOf(spaceRing(disc.id)), disc) <= 0);

function collisions(counters) {
  const discs = [...counters, ...[...BLOW_SITES].map(([id, site]) => ({ id, ...site, radius: SITE_RADIUS }))];
  return discs.filter((a) => discs.some((b) => a !== b && distance(a, b) < a.radius + b.radius));
}

test('every space holds a readable counter clear of all names', () => {
  const discs = flat(layOut(everywhere(1)));
  expect(discs).toHaveLength(86);
  expect(strays(discs)).toEqual([]);
  expect(discs.filter(({ radius }) => radius < 13)).toEqual([]);
  expect(discs.filter((disc) => LABELS.some((label) => distanceToLabel(label, disc) < disc.radius - 1))).toEqual([]);
});

test('three counters in every space at once stay at home and hide nothing', () => {
  const discs = flat(layOut(everywhere(3)));
  expect(discs).toHaveLength(3 * 86);
  expect(strays(discs)).toEqual([]);
  expect(collisions(discs)).toEqual([]);
});

test('nine counters in any one space hide nothing', () => {
  for (const id of ARRAKIS.spaceIds) {
    const discs = flat(layOut(new Map([[id, 9]])));
    expect(discs, id).toHaveLength(9);
    expect(collisions(discs)).toEqual([]);
  }
});
