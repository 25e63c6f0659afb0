import { expect, test } from 'vitest';
import type { FactionId } from '../../../../../shared/factions.ts';
import type { Position, Table } from '../../../scenario.ts';
import { swapped, withWorlds } from './tables.ts';

const INQUIRY = 'tupile.inquiry';
const factions: FactionId[] = ['choam', 'guild', 'emperor', 'atreides'];

test.each([
  [9, ['shield']],
  [10, ['kulon', 'shield']],
])('HOM-59 with %i forces off Tupile, CHOAM may cash %j', (tanks, cards) => {
  const table = withWorlds({
    factions,
    phase: 'collection',
    windows: true,
    forces: { choam: { tanks } },
    hands: { choam: ['kulon', 'shield', 'shield'] },
  }).passWindows('phase-end');
  expect(table.options('choam', 'cards', { play: 'choam.cash' })).toEqual(cards);
});

test('HOM-59 the special Karama still sells a Worthless card', () => {
  const table = withWorlds({ factions, rules: 'advanced', phase: 'collection', hands: { choam: ['karama', 'kulon'] } });
  expect(table.play('choam', 'choam.special', { cards: ['kulon'] }).spice('choam')).toBe(13);
});

function meeting(more: Partial<Position> = {}): Table {
  return withWorlds({
    factions,
    modules: ['ix-cards'],
    phase: 'collection',
    spice: { guild: 7 },
    forces: { choam: { junction: 1, tanks: 9 }, emperor: { tupile: 1 } },
    hands: { guild: ['weirding-way', 'lasgun', 'chemistry', 'kulon'] },
    ...more,
  });
}

test.each([
  ['weapon', '2 weapons'],
  ['defense', '1 defense'],
])('HOM-60 HOM-62 CHOAM alone learns, once, the spice and %s count of a faction that it meets', (count, answer) => {
  const table = meeting();
  expect(table.options('choam', 'faction', {}, INQUIRY)).toEqual(['guild', 'emperor']);
  swapped(table, 'choam', { faction: 'guild', count }, INQUIRY);
  expect(table.story('choam').at(-1)).toContain(`holds 7 spice and ${answer}.`);
  expect([table.story('guild'), table.story()].join()).not.toContain(answer);
  expect(table.options('choam', 'faction', {}, INQUIRY)).toEqual(['emperor']);
});

test('HOM-60 HOM-61 there is no inquiry while Tupile is high or occupied', () => {
  expect(meeting({ forces: { emperor: { tupile: 1 } } }).offers('choam')).not.toContain(INQUIRY);
  expect(meeting({ occupiers: { tupile: 'emperor' } }).offers('choam')).not.toContain(INQUIRY);
});
