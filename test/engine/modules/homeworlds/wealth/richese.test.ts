import { expect, test } from 'vitest';
import type { FactionId } from '../../../../../shared/factions.ts';
import type { Position, Table } from '../../../scenario.ts';
import { buy, purses, swapped, withWorlds } from './tables.ts';

function market(more: Partial<Position> = {}): Table {
  return withWorlds({
    factions: ['guild', 'emperor', 'richese'],
    phase: 'bidding',
    occupiers: { 'planet-richese': 'guild' },
    ...more,
  });
}

function sold(buyer: FactionId): Table {
  const table = market().answer('richese', { when: 'first' });
  expect(table.refused('richese', { method: 'silent', card: 'distrans' }).rule).toBe('HOM-65');
  table.answer('richese', { method: 'silent' }).answer('guild', { card: 'stone-burner' });
  for (const seat of table.waitingOn) table.answer(seat, { amount: seat === buyer ? 5 : 0 });
  return table;
}

test('HOM-65 Richese picks the method, and the Occupier picks the card and takes half, rounded down', () => {
  const table = sold('emperor');
  expect([table.hand('emperor'), purses(table)]).toEqual([['stone-burner'], [12, 5, 13]]);
});

test('HOM-65 RIC-12 it gets nothing when Richese buys the card', () => {
  expect(purses(sold('richese'))).toEqual([10, 15, 5]);
});

test('HOM-65 it gets nothing from the Black Market', () => {
  const table = market({ rules: 'advanced', hands: { richese: ['kulon'] } });
  table.answer('richese', { card: 'kulon', method: 'ordinary' });
  expect(purses(buy(table, 'emperor', { amount: 4 }))).toEqual([10, 6, 14]);
});

test('HOM-65 RIC-39 only the Occupier learns which card has left the cache unseen', () => {
  const table = market({ rules: 'advanced', hands: { richese: ['karama'] } }).pass('richese');
  table.play('richese', 'richese.special').answer('richese', { card: 'distrans' }).answer('richese', { when: 'first' });
  swapped(table, 'richese', { method: 'silent' });
  expect(table.options('guild', 'card')).toHaveLength(9);
  expect(table.story('emperor').join()).not.toContain('Stone Burner');
  swapped(table, 'guild', { card: 'ornithopter' });
});
