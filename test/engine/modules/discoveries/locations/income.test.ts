import { expect, test } from 'vitest';
import type { Position, Table } from '../../../scenario.ts';
import { expedition } from '../expeditions.ts';

const ORGIZ = 'orgiz-processing-station';
const CHASM = 'red-chasm:7';

function collection(more: Partial<Position>): Table {
  return expedition({
    factions: ['atreides', 'guild', 'ecaz'],
    phase: 'collection',
    locations: { cistern: 'meridian:1', [ORGIZ]: 'pasty-mesa:7' },
    ...more,
  });
}

function gains(table: Table): number[] {
  return table.state.stormOrder.map((faction) => table.spice(faction) - 10);
}

test.each(['basic', 'advanced'] as const)('DIS-29 the Cistern pays 2 in the %s game', (rules) => {
  expect(gains(collection({ rules, forces: { guild: { cistern: 1 } } }))).toEqual([0, 2, 0]);
});

test('DIS-35 a shared location benefits Ecaz beside its ally, and otherwise nobody', () => {
  const forces = { guild: { cistern: 1 }, ecaz: { cistern: 1 } };
  expect(gains(collection({ forces, allies: [['guild', 'ecaz']] }))).toEqual([0, 0, 2]);
  expect(gains(collection({ forces }))).toEqual([0, 0, 0]);
});

test('DIS-EX5 DIS-33 Orgiz takes 1 in each territory where another faction collects', () => {
  const table = collection({
    boardSpice: { [CHASM]: 6, 'old-gap:10': 2, 'south-mesa:5': 4 },
    forces: { atreides: { [CHASM]: 3, 'old-gap:10': 1 }, guild: { [ORGIZ]: 1, 'south-mesa:5': 2 } },
  });
  expect(gains(table)).toEqual([6, 6, 0]);
});

test('DIS-34 an ally pays too, and stronghold and Cistern income is untouched', () => {
  const table = collection({
    rules: 'advanced',
    allies: [['atreides', 'guild']],
    boardSpice: { [CHASM]: 3 },
    forces: { atreides: { [CHASM]: 1, cistern: 1, 'carthag:11': 1 }, guild: { [ORGIZ]: 1 } },
  });
  expect(gains(table)).toEqual([6, 1, 0]);
});

test('DIS-34 ECA-37 Orgiz takes once from a shared haul, before it is divided', () => {
  const table = collection({
    allies: [['atreides', 'ecaz']],
    boardSpice: { [CHASM]: 8 },
    forces: { atreides: { [CHASM]: 2 }, ecaz: { [CHASM]: 2 }, guild: { [ORGIZ]: 1 } },
  });
  expect(gains(table.pass('ecaz'))).toEqual([4, 1, 3]);
});

test('DIS-34 of two collectors in a territory, only the first in storm order pays', () => {
  const table = collection({
    boardSpice: { 'south-mesa:4': 2, 'south-mesa:5': 2 },
    forces: { atreides: { 'south-mesa:5': 1 }, ecaz: { 'south-mesa:4': 1 }, guild: { [ORGIZ]: 1 } },
  });
  expect(gains(table)).toEqual([1, 1, 2]);
});
