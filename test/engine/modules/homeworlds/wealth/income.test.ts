import { expect, test } from 'vitest';
import type { FactionId } from '../../../../../shared/factions.ts';
import { purses, swapped, withWorlds } from './tables.ts';

const factions: FactionId[] = ['guild', 'emperor', 'atreides', 'bene-gesserit'];

test("HOM-30 an Occupier takes each world's income from the bank, in Basic too, and a mere visitor nothing", () => {
  const table = withWorlds({
    factions,
    phase: 'collection',
    forces: { emperor: { junction: 3 } },
    occupiers: { caladan: 'guild', 'wallach-ix': 'guild' },
  });
  expect([purses(table), table.waitingFor]).toEqual([[13, 10, 10, 10], 'test.halt']);
});

test('HOM-30 it may hand its ally any part, as spendable spice, and Salusa Secundus pays nothing', () => {
  const table = withWorlds({
    factions,
    rules: 'advanced',
    phase: 'collection',
    allies: [['guild', 'bene-gesserit']],
    occupiers: { caladan: 'guild', 'salusa-secundus': 'guild' },
  });
  expect(table.options('guild', 'amount')).toEqual([1, 2]);
  expect(table.refused('guild', { amount: 3 }).rule).toBe('HOM-30');
  swapped(table, 'guild', { amount: 2 });
  expect([purses(table), table.waitingFor]).toEqual([[10, 10, 10, 12], 'test.halt']);
});
