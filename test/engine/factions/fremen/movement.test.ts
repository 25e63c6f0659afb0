import { expect, test } from 'vitest';
import { from, scenario } from '../../scenario.ts';
import { cancel } from '../karama.ts';

const moving = (more: Record<string, number> = {}) =>
  scenario({
    factions: ['fremen', 'emperor'],
    phase: 'shipment',
    windows: true,
    hands: { emperor: ['karama'] },
    forces: { fremen: { 'the-great-flat:15': 2, ...more } },
  }).pass('fremen');
const move = (to: string) => ({ from: 'the-great-flat', to, forces: from('the-great-flat:15', 2) });

test('FRE-5 Fremen move two territories, or one after a Karama', () => {
  const game = moving();
  game.refused('fremen', move('carthag:11'));
  expect(game.answer('fremen', move('polar-sink')).passWindows().forces('fremen', 'polar-sink')).toBe(2);
  const slowed = cancel(moving().answer('fremen', move('polar-sink')), 'emperor', 'fremen.movement');
  slowed.refused('fremen', move('polar-sink'));
  expect(slowed.answer('fremen', move('funeral-plain:15')).forces('fremen', 'funeral-plain')).toBe(2);
});

test('FRE-5 ornithopters give three, beyond Karama', () => {
  expect(moving({ 'arrakeen:10': 1 }).answer('fremen', move('carthag:11')).forces('fremen', 'carthag')).toBe(2);
});
