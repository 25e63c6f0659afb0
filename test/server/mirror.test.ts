import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { Mirror } from '../../server/rooms/mirror.ts';
import { assemble } from '../../shared/sync.ts';

const TWO_DEEP = { parts: { parts: { parts: {} } } };

function mirrored(cut) {
  const map = new Map();
  return { map, set: vi.spyOn(map, 'set'), mirror: new Mirror(map, cut) };
}

test('after any run of values, the pieces are those that the last alone would give, and join into it', () => {
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 4 },
      fc.constantFrom(null, 0, 1, '', 'a', false),
      fc.array(tie('value'), { maxLength: 3 }),
      fc.dictionary(fc.constantFrom('a', 'b', '0', 'a/b'), fc.option(tie('value'), { nil: undefined, freq: 4 })),
    ),
  }));
  fc.assert(
    fc.property(fc.array(fc.record({ a: value, b: value }), { maxLength: 6 }), (trees) => {
      const { map, mirror } = mirrored(TWO_DEEP);
      for (const tree of trees) {
        mirror.show(tree);
        const fresh = mirrored(TWO_DEEP);
        fresh.mirror.show(tree);
        expect([...map.keys()].sort()).toEqual([...fresh.map.keys()].sort());
        expect(assemble(map)).toEqual(JSON.parse(JSON.stringify(tree)));
      }
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('a value that was changed in place is seen to have changed, and only its piece is set', () => {
  const { set, mirror } = mirrored(TWO_DEEP);
  const tree = { table: { clock: { time: { endsAt: 1 } }, seats: [{ id: 1 }] } };
  mirror.show(tree);
  set.mockClear();
  tree.table.clock.time.endsAt = 2;
  mirror.show(tree);
  expect(set.mock.calls).toEqual([['table/clock/time', '{"endsAt":2}']]);
});

test("a list's named items keep their pieces, and other pieces in the map are left alone", () => {
  const { map, set, mirror } = mirrored({ parts: { parts: { fixed: true }, nameOf: ({ id }) => id } });
  map.set('banner', 'null');
  mirror.show({ list: [{ id: 'a' }, { id: 'b' }] });
  set.mockClear();
  mirror.show({ list: [{ id: 'b' }, { id: 'c' }] });
  expect(set.mock.calls).toEqual([['list/c', '{"id":"c"}']]);
  expect([...map.keys()]).toEqual(['banner', 'list', 'list/b', 'list/c']);
});
