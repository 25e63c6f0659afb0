import { expect, test } from 'vitest';
import { lineInForce, rewindTo } from '../../db/line.ts';

/** A chain in which a number is a rewind to that version. */
const chainOf = (...targets) =>
  targets.map((to, index) => ({ version: index + 1, actions: JSON.stringify([to ? rewindTo(to) : { type: 'act' }]) }));
const versions = (entries) => lineInForce(entries).map(({ version }) => version);

test('the line in force skips what each rewind on it abandoned', () => {
  expect(versions(chainOf(0, 0, 0))).toEqual([1, 2, 3]);
  expect(versions(chainOf(0, 0, 0, 1, 0))).toEqual([1, 4, 5]);
  expect(versions(chainOf(0, 0, 0, 1, 0, 3))).toEqual([1, 2, 3, 6]);
  expect(versions(chainOf(0, 0, 0, 1, 0, 3, 5))).toEqual([1, 4, 5, 7]);
});

test('it needs no entries but the rewinds', () => {
  const some = chainOf(0, 0, 0, 1, 0, 3, 5).filter(({ version }) => ![1, 3].includes(version));
  expect(versions(some)).toEqual([4, 5, 7]);
});
