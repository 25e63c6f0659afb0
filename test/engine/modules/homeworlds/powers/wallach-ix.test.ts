import { expect, test } from 'vitest';
import { from, type Position } from '../../../scenario.ts';
import { uses, withWorlds } from './worlds.ts';

const B = 'bene-gesserit';

const shipped = (tanks: number, more: Partial<Position> = {}) =>
  withWorlds({ factions: ['emperor', B], phase: 'shipment', forces: { [B]: { tanks } }, ...more }).answer('emperor', {
    to: 'carthag:11',
    forces: from('kaitain', 1),
  });

test('HOM-48 high Wallach IX sends 1 or 2 to the Polar Sink, even if that makes it low', () => {
  const game = shipped(9);
  expect(game.options(B, 'count')).toEqual([1, 2]);
  expect([game.answer(B, { count: 2 }).forces(B, 'polar-sink'), uses(game, 'HOM-48')]).toEqual([2, 1]);
  expect(shipped(9).answer(B, { count: 1 }).forces(B, 'polar-sink')).toBe(1);
});

test('HOM-48 an advisor that goes with the shipment is still 1', () => {
  const game = shipped(9, { rules: 'advanced' });
  game.refused(B, { to: 'carthag:11', count: 2 });
  expect(game.answer(B, { to: 'carthag:11' }).troops(B, 'carthag')).toEqual({ advisor: 1 });
});

test('HOM-49 low or occupied Wallach IX sends none', () => {
  for (const game of [
    shipped(10),
    shipped(1, { forces: { emperor: { 'wallach-ix': 1 } }, occupiers: { 'wallach-ix': 'emperor' } }),
  ])
    expect([game.waitingOn, uses(game, 'HOM-49')]).toEqual([['emperor'], 1]);
});
