import { expect, test } from 'vitest';
import { layOut, SITE_RADIUS } from '../../client/map/layout.ts';
import { loosePieces } from '../../client/map/pieces.ts';
import { depthIn, distance, edgesOf } from '../../client/map/plane.ts';
import { BLOW_SITES, distanceToLabel, LABELS } from '../../client/map/print.ts';
import { spaceRing } from '../../client/map/regions.ts';
import { layOutWithSites } from '../../client/map/site-layout.ts';
import { ARRAKIS } from '../../shared/board/index.ts';
import { scenario } from '../engine/scenario.ts';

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

test('six factions with their elites, spice and tokens in any one space stay apart and readable', () => {
  const view = scenario({ factions: ['emperor', 'guild'], phase: 'bidding' }).view();
  const kinds = {
    emperor: ['ordinary', 'sardaukar'],
    fremen: ['ordinary', 'fedaykin'],
    ixians: ['suboid', 'cyborg'],
    'bene-gesserit': ['advisor'],
    ecaz: ['ordinary'],
    moritani: ['ordinary'],
  };
  for (const place of ARRAKIS.spaceIds) {
    const forces = Object.entries(kinds).flatMap(([faction, own]) =>
      own.map((kind) => ({ faction, kind, place, count: 2 })),
    );
    const tokens = ['terror', 'ambassador'].map((kind) => ({ kind, place, owner: null, face: null }));
    const pieces = loosePieces({ ...view, forces, tokens, spice: { [place]: 5 } }).get(place);
    const discs = flat(layOut(new Map([[place, pieces.length]]), 30));
    expect(discs, place).toHaveLength(BLOW_SITES.has(place) ? 11 : 12);
    expect(collisions(discs), place).toEqual([]);
    expect(discs[0].radius, place).toBeGreaterThanOrEqual(place === 'polar-sink' ? 13 : 9);
  }
});

test.each([23, 30])('a full site at any space points into it and hides nothing, with counters of %i', (largest) => {
  const rings = ARRAKIS.spaceIds.map(spaceRing);
  for (const at of ARRAKIS.spaceIds) {
    const counts = new Map([...ARRAKIS.space(at).adjacent.map((id) => [id, 1]), [at, 2], ['site', 6]]);
    const { discs, keeps } = layOutWithSites(counts, [{ id: 'site', at }], largest);
    const keep = keeps.get('site');
    expect(discs.get(at)).toHaveLength(2);
    expect(strays([{ id: at, ...keep.pin }])).toEqual([]);
    expect(collisions([...flat(discs), keep, keep.pin]), at).toEqual([]);
    expect(rings.filter((ring) => ring.every((point) => distance(point, keep) < keep.radius))).toEqual([]);
    expect(keep.slots).toHaveLength(7);
  }
});

test.each([null, 'polar-sink'])('six sites at %s stand apart', (at) => {
  const sites = [...'abcdef'].map((id) => ({ id, at }));
  const keeps = [...layOutWithSites(new Map([['a', 2]]), sites, 18).keeps.values()];
  expect(collisions(keeps)).toEqual([]);
  expect(keeps.filter((keep) => Math.hypot(keep.x, keep.y) > 500)).toHaveLength(at ? 0 : 6);
});
