import { expect, test } from 'vitest';
import type { Position, Table } from '../../../scenario.ts';
import { purses, swapped, timesLogged, withWorlds } from './tables.ts';

function charity(more: Partial<Position>): Table {
  return withWorlds({ factions: ['guild', 'emperor'], phase: 'charity', spice: { guild: 1, emperor: 0 }, ...more });
}

test('HOM-10 a low world adds 1 spice to a claim, and a high one nothing, even if occupied', () => {
  const table = charity({ forces: { guild: { tanks: 16 } }, occupiers: { kaitain: 'guild' } });
  expect(table.quote('guild').confirm).toBe('Claim 2 spice');
  expect(purses(swapped(table, 'guild', {}).ready())).toEqual([3, 2]);
  expect(timesLogged(table, 'HOM-10')).toBe(1);
});

test('HOM-10 nothing comes without a claim, or for a low Salusa Secundus', () => {
  const table = charity({ rules: 'advanced', forces: { guild: { tanks: 16 }, emperor: { tanks: { sardaukar: 5 } } } });
  expect(purses(table.pass('guild').ready())).toEqual([1, 2]);
});

test('HOM-10 CHO-4 the bank pays the extra spice, and CHOAM only the charity, the Bene Gesserit included', () => {
  const table = charity({
    factions: ['guild', 'bene-gesserit', 'choam'],
    rules: 'advanced',
    forces: { guild: { tanks: 16 }, 'bene-gesserit': { tanks: 10 } },
  });
  expect(purses(table.answer('guild').pass())).toEqual([3, 13, 13]);
});

test.each([
  ['double', [5, 18]],
  ['cancel', [1, 10]],
] as const)(
  'HOM-12 HOM-62 Inflation on %s scales the extra spice, which the income of an occupied CHOAM earns too',
  (face, spice) => {
    const table = charity({
      factions: ['guild', 'choam'],
      forces: { guild: { tanks: 16 }, choam: { tanks: 10 } },
      occupiers: { tupile: 'guild' },
      arrange: ({ state }) => Object.assign(state.slices, { inflation: { placed: true, faces: [face] } }),
    });
    if (face === 'double') table.answer('guild').pass();
    expect(purses(table)).toEqual(spice);
  },
);
