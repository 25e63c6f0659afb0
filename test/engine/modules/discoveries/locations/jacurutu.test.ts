import { expect, test } from 'vitest';
import type { Answer } from '../../../../../shared/forms.ts';
import { type Position, plan, type Table } from '../../../scenario.ts';
import { expedition } from '../expeditions.ts';

const JACURUTU = 'jacurutu-sietch';

/** Harkonnen beat the Emperor's seven forces. */
function fight(losing: Answer, more: Partial<Position> = {}, winning: Answer = plan('feyd-rautha', 8)): Table {
  const table = expedition({
    factions: ['harkonnen', 'emperor', 'guild'],
    phase: 'battle',
    locations: { [JACURUTU]: 'meridian:1', cistern: 'gara-kulon:8' },
    forces: { harkonnen: { [JACURUTU]: 10, 'carthag:11': 1, 'arrakeen:10': 1 }, emperor: { [JACURUTU]: 7 } },
    ...more,
  });
  table.answer('harkonnen', winning).answer('emperor', losing);
  if (more.traitors) table.answer('harkonnen');
  while (table.waitingFor?.includes('traitor')) table.pass();
  return table;
}

function paid(table: Table): (number | undefined)[] {
  return table.log.filter(({ rule }) => rule === 'DIS-27').map(({ facts }) => facts.amount);
}

test('DIS-EX4 DIS-27 the winner gains 4 for 7 forces that dialed 3, and Jacurutu is its third stronghold', () => {
  const table = fight(plan('bashar', 3));
  expect(table.spice('harkonnen')).toBe(14);
  expect(table.resume().state.result?.winners).toEqual(['harkonnen']);
});

test('DIS-27 no other location pays', () => {
  const table = fight(plan('bashar', 3), { forces: { harkonnen: { cistern: 10 }, emperor: { cistern: 7 } } });
  expect([table.forces('emperor', 'tanks'), table.spice('harkonnen')]).toEqual([7, 10]);
});

test('DIS-28 the fewest tokens that make the dial count as dialed', () => {
  const forces = { harkonnen: { [JACURUTU]: 10 }, emperor: { [JACURUTU]: { ordinary: 5, sardaukar: 2 } } };
  expect(paid(fight(plan('bashar', 2), { rules: 'advanced', forces }, plan('feyd-rautha', 2)))).toEqual([5]);
});

test('DIS-28 it pays after a traitor win', () => {
  expect(paid(fight(plan('bashar', 3), { traitors: { harkonnen: ['bashar'] } }))).toEqual([4]);
});

test('DIS-28 HAW-6 forces that withdraw earn nothing, unless a traitor keeps them there', () => {
  const position: Partial<Position> = { modules: ['ecaz-cards'], hands: { emperor: ['harass-and-withdraw'] } };
  const harass = plan('bashar', 3, { weapon: 'harass-and-withdraw' });
  const table = fight(harass, position);
  expect([table.forces('emperor', 'tanks'), paid(table)]).toEqual([3, []]);
  expect(paid(fight(harass, { ...position, traitors: { harkonnen: ['bashar'] } }))).toEqual([4]);
});

test("DIS-27 ECA-34 against a joint side, the ally's undialed forces and Ecaz's beyond its share pay", () => {
  const table = expedition({
    factions: ['ecaz', 'emperor', 'harkonnen'],
    phase: 'battle',
    allies: [['ecaz', 'emperor']],
    locations: { [JACURUTU]: 'meridian:1' },
    forces: { harkonnen: { [JACURUTU]: 10 }, ecaz: { [JACURUTU]: 5 }, emperor: { [JACURUTU]: 4 } },
  });
  table.answer('ecaz', { lead: 'emperor' });
  table.answer('harkonnen', plan('feyd-rautha', 8)).answer('emperor', plan('bashar', 4));
  while (table.waitingFor?.includes('traitor')) table.pass();
  expect(paid(table)).toEqual([5]);
});
