import { expect, test } from 'vitest';
import { PASS } from '../../../../../shared/forms.ts';
import type { Position, Table } from '../../../scenario.ts';
import { purses, swapped, withWorlds } from './tables.ts';

function collection(more: Partial<Position>): Table {
  return withWorlds({
    factions: ['fremen', 'guild', 'emperor', 'atreides'],
    rules: 'advanced',
    phase: 'collection',
    boardSpice: { 'red-chasm:7': 8 },
    forces: { fremen: { 'red-chasm:7': 1, 'arrakeen:10': 1 } },
    occupiers: { 'southern-hemisphere': 'guild', caladan: 'fremen' },
    ...more,
  });
}

test('HOM-37 COL-4 the Occupier takes half, rounded down, of desert, stronghold and Homeworld spice together', () => {
  expect(purses(collection({}))).toEqual([14, 15, 10, 10]);
});

test('HOM-37 HOM-30 the Fremen cannot give that half away, but the Occupier may share it', () => {
  const table = collection({
    spice: { fremen: 0 },
    allies: [
      ['fremen', 'emperor'],
      ['guild', 'atreides'],
    ],
    occupiers: { 'southern-hemisphere': 'guild' },
  });
  expect(table.options('fremen', 'amount', {}, 'alliance.pledge')).toEqual([0, 1, 2, 3]);
  swapped(table, 'guild', PASS).answer('guild', { amount: 2 });
  expect(purses(table)).toEqual([3, 12, 10, 12]);
});
