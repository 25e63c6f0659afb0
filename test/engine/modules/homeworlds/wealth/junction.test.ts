import { expect, test } from 'vitest';
import { from, type Position, type Table } from '../../../scenario.ts';
import { purses, swapped, withWorlds } from './tables.ts';

const FIVE = { to: 'arrakeen:10', forces: from('kaitain', 5) };

function shipping(more: Partial<Position>): Table {
  const table = withWorlds({ factions: ['emperor', 'atreides', 'guild'], phase: 'shipment', ...more });
  return table.passWindows().answer('emperor', FIVE);
}

test('HOM-45 a low Junction leaves the Guild half, rounded up, and a high one all', () => {
  expect(purses(shipping({ forces: { guild: { tanks: 16 } } }))).toEqual([5, 10, 13]);
  expect(purses(shipping({ forces: { guild: { tanks: 15 } } }))).toEqual([5, 10, 15]);
});

test('HOM-46 HOM-47 the Occupier gets the other half, of its own fee too', () => {
  expect(purses(shipping({ occupiers: { junction: 'atreides' } }))).toEqual([5, 12, 13]);
  expect(purses(shipping({ occupiers: { junction: 'emperor' } }))).toEqual([7, 10, 13]);
});

test('HOM-46 HOM-30 the Occupier may share it, and the shipment goes on', () => {
  const table = shipping({ occupiers: { junction: 'atreides' }, allies: [['emperor', 'atreides']] });
  swapped(table, 'atreides', { amount: 2 });
  expect([purses(table), table.forces('emperor', 'arrakeen')]).toEqual([[7, 10, 13], 5]);
});

test.each([
  ['HOM-47', 'cancel:guild.income', [5, 12, 10]],
  ['KAR-10', 'karama-rate', [7, 10, 10]],
])('HOM-46 %s what the Occupier gets after a Karama (%s)', (_rule, play, spice) => {
  const table = shipping({ windows: true, occupiers: { junction: 'atreides' }, hands: { emperor: ['karama'] } });
  expect(purses(table.react('emperor', { play }).passWindows())).toEqual(spice);
});
