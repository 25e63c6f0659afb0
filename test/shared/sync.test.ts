import { expect, test } from 'vitest';
import { assemble, readLobby, readTable } from '../../shared/sync.ts';

const pieces = (values) => new Map(Object.entries(values).map(([path, value]) => [path, JSON.stringify(value)]));

test('pieces join into objects and ordered lists, whatever order they come in', () => {
  const tree = assemble(
    pieces({ 'a/list/10': 'last', 'a/list/9/b': 2, a: { whole: true }, 'a/list/9': {}, 'a/list': [], c: null }),
  );
  expect(tree).toEqual({ a: { whole: true, list: [{ b: 2 }, 'last'] }, c: null });
});

test("a seat's private lines fall into place among the public ones", () => {
  const pub = pieces({
    table: {},
    presence: {},
    game: { turn: 1 },
    log: [],
    'log/0': { index: 40, aside: 0 },
    'log/39': { index: 39, aside: 0 },
  });
  const kv = pieces({
    you: 2,
    seat: { spice: 5 },
    log: [],
    'log/7': { index: 39, aside: 7 },
    'log/8': { index: 40, aside: 8 },
  });
  const snapshot = readTable({ pub, seats: [{ kv }] });
  expect(snapshot).toMatchObject({ you: 2, view: { turn: 1, seat: { spice: 5 } }, logLength: 40 });
  expect(snapshot.log.map(({ index, aside }) => `${index}.${aside}`)).toEqual(['39.0', '39.7', '40.0', '40.8']);
  expect(readTable({ pub })).toMatchObject({ you: null, view: { seat: null } });
});

test('there is nothing to read before the first state', () => {
  expect([readTable(undefined), readTable({}), readLobby({})]).toEqual([null, null, null]);
});
