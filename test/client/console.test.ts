import { expect, test } from 'vitest';
import { duration } from '../../client/duration.ts';
import { Keyring } from '../../client/table/keyring.ts';

test('a wait is told in its two largest units', () => {
  expect([-1, 0.9, 1, 60, 61, 1441, 3065].map((minutes) => duration(minutes * 60_000))).toEqual([
    'under a minute',
    'under a minute',
    '1 minute',
    '1 hour',
    '1 hour, 1 minute',
    '1 day',
    '2 days, 3 hours',
  ]);
});

const ann = { id: 1, name: 'Ann', bot: null };
const at = (you, ...seats) => ({ you, table: { status: 'lobby', seats } });

function lossAfter(watch, ...snapshots) {
  for (const snapshot of snapshots) watch.see(snapshot);
  return watch.news?.words ?? null;
}

test('a lost seat is told of, and a seat that was given up is not', () => {
  const fresh = (linked = false) => new Keyring('ABCD2345', linked ? 'token' : null);
  expect(lossAfter(fresh(), at(1, ann), at(null, ann), at(null, ann))).toContain('a new link');
  expect(lossAfter(fresh(), at(1, ann), at(null, { ...ann, bot: 'easy' }))).toContain('to a bot');
  expect(lossAfter(fresh(true), at(null, ann))).toContain('may have been replaced');
  expect(lossAfter(fresh(true), at(1, ann), at(null), at(null, { ...ann, id: 2 }))).toBeNull();
  expect(lossAfter(fresh(), at(null, ann))).toBeNull();
  expect(lossAfter(fresh(), at(1, ann), at(null, ann), at(2, ann, { id: 2, name: 'Bo' }))).toBeNull();
});
