import { expect, test } from 'vitest';
import type { FactionId } from '../../../../../shared/factions.ts';
import type { Position, Table } from '../../../scenario.ts';
import { buy, purses, swapped, withWorlds } from './tables.ts';

const factions: FactionId[] = ['harkonnen', 'guild', 'atreides'];
const boardSpice = { 'red-chasm:7': 2, 'hagga-basin:13': 2 };

test.each<[string, Partial<Position>, number]>([
  ['once for two hauls', { forces: { harkonnen: { 'red-chasm:7': 1, 'hagga-basin:13': 1, tanks: 11 } } }, 16],
  ['for Homeworld spice', { occupiers: { junction: 'harkonnen' } }, 14],
  ['not when low', { forces: { harkonnen: { 'red-chasm:7': 1, tanks: 13 } } }, 12],
  ['not for a stronghold', { rules: 'advanced', forces: { harkonnen: { 'carthag:11': 1 } } }, 12],
])('HOM-34 Giedi Prime pays 2 spice %s', (_when, more, spice) => {
  expect(withWorlds({ factions, phase: 'collection', boardSpice, ...more }).spice('harkonnen')).toBe(spice);
});

test('HOM-34 ECA-37 a haul that goes wholly to Ecaz earns nothing', () => {
  const table = withWorlds({
    factions: ['harkonnen', 'ecaz', 'guild'],
    phase: 'collection',
    boardSpice,
    allies: [['harkonnen', 'ecaz']],
    forces: { harkonnen: { 'red-chasm:7': 1 }, ecaz: { 'red-chasm:7': 1 } },
  });
  expect(purses(table.answer('ecaz', { amount: 2 }).answer('harkonnen'))).toEqual([10, 12, 10]);
});

function purchase(more: Partial<Position>): Table {
  const table = withWorlds({ factions, phase: 'bidding', occupiers: { 'giedi-prime': 'guild' }, ...more });
  return buy(table, 'harkonnen', { amount: 1 });
}

test('HOM-35 the Occupier gives the bonus card to itself or its ally, and only the taker sees it', () => {
  const table = purchase({ allies: [['guild', 'atreides']], treacheryDeck: ['kulon', 'hajr', 'shield', 'lasgun'] });
  expect(table.options('guild', 'faction')).toEqual(['guild', 'atreides']);
  swapped(table, 'guild', { faction: 'atreides' });
  expect(factions.map((faction) => table.hand(faction))).toEqual([['kulon'], [], ['lasgun']]);
  expect([table.story('guild'), table.story('harkonnen')].join()).not.toContain('Lasgun');
});

test('HOM-35 with no room no card is drawn', () => {
  const table = purchase({ hands: { guild: ['kulon', 'hajr', 'shield', 'lasgun'] } });
  expect(factions.map((faction) => table.hand(faction).length)).toEqual([1, 4, 0]);
});

test('HOM-35 HOM-9 Karama gets no chance against it', () => {
  const table = purchase({ windows: true, hands: { guild: ['karama'] } });
  expect(table.options('guild', 'play')).toEqual(['cancel:atreides.auction-look']);
  expect(table.passWindows().hand('guild')).toHaveLength(2);
});
