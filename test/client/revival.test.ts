import { expect, test } from 'vitest';
import { fatesOf } from '../../client/market/revival.ts';

const row = (key: string, max: number) => ({ key, max, min: 0 });

test('the counters of the Tanks share the free revivals and the limit between rows', () => {
  const rows = [row('starred', 1), row('plain', 4)];
  const field = { rows, min: 0, max: 3, free: 2 };
  const fates = (counts) => rows.map((each) => fatesOf(field, each, counts));
  expect(fates({ plain: 1 })).toEqual([['stays'], ['free', 'stays', 'stays', 'beyond']]);
  expect(fates({ starred: 1, plain: 2 })).toEqual([['free'], ['free', 'paid', 'beyond', 'beyond']]);
  expect(fates({ plain: 3 })).toEqual([['beyond'], ['free', 'free', 'paid', 'beyond']]);
});
