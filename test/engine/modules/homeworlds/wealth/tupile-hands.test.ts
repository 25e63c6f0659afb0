import { expect, test } from 'vitest';
import type { CardId } from '../../../../../shared/cards.ts';
import { PASS } from '../../../../../shared/forms.ts';
import { type Position, plan, type Table } from '../../../scenario.ts';
import { swapped, withWorlds } from './tables.ts';

const FIVE: CardId[] = ['kulon', 'baliset', 'hajr', 'lasgun', 'shield'];

function occupied(more: Partial<Position>): Table {
  return withWorlds({
    factions: ['guild', 'emperor', 'choam'],
    phase: 'collection',
    occupiers: { tupile: 'guild' },
    allies: [['guild', 'emperor']],
    hands: { emperor: FIVE },
    ...more,
  });
}

function limits(table: Table): number[] {
  return table.view().factions.map(({ handLimit }) => handLimit);
}

test('HOM-61 the Occupier and its ally hold 1 more card, and discard the excess when the occupation ends', () => {
  const table = occupied({ through: 'mentat' });
  expect(limits(table)).toEqual([5, 5, 5]);
  table.pass('guild').ready();
  expect(table.refused('emperor', PASS).rule).toBe('HOM-61');
  swapped(table, 'emperor', { cards: ['kulon'] });
  expect([limits(table), table.hand('emperor')]).toEqual([
    [4, 4, 5],
    ['baliset', 'hajr', 'lasgun', 'shield'],
  ]);
});

test('HOM-61 an ally that leaves discards too', () => {
  const table = occupied({
    phase: 'spice-blow',
    spiceDeck: ['shai-hulud', 'red-chasm:7'],
    lastBlows: ['hagga-basin:13'],
  });
  table.play('emperor', 'nexus.leave').answer('emperor', { cards: ['kulon'] });
  expect([limits(table), table.hand('emperor').length]).toEqual([[5, 4, 5], 4]);
});

test.each([
  ['none', 'tupile.excess'],
  ['kulon', 'test.halt'],
])('HOM-61 an Occupier beaten off Tupile first discards what it played (%s)', (weapon, next) => {
  const table = occupied({ phase: 'battle', allies: [], hands: { guild: FIVE }, forces: { guild: { tupile: 1 } } });
  table.answer('guild', plan('guild-rep', 0, { weapon })).answer('choam', plan('viscount-tull', 3));
  while (table.waitingFor?.startsWith('battle.')) table.pass();
  expect(table.waitingFor).toBe(next);
});
