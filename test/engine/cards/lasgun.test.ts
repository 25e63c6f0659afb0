import { expect, test } from 'vitest';
import { plan, scenario } from '../scenario.ts';
import { fight } from './tables.ts';

test('TRE-EX2 BAT-15 a Lasgun with its own Shield destroys everything in the territory', () => {
  const game = scenario({
    factions: ['emperor', 'guild', 'fremen'],
    phase: 'battle',
    forces: { emperor: { 'red-chasm:7': 4 }, guild: { 'red-chasm:7': 3 }, fremen: { 'red-chasm:7': 2 } },
    boardSpice: { 'red-chasm:7': 6 },
    hands: { emperor: ['lasgun', 'shield'] },
  });
  game.answer('emperor', { opponent: 'guild' });
  game.answer('emperor', plan('caid', 1, { weapon: 'lasgun', defense: 'shield' }));
  game.answer('guild', plan('staban-tuek', 3)).pass();

  expect(game.view().lastBattle?.outcome).toEqual({ winner: null, explosion: true, bounty: 0 });
  expect([game.forces('emperor', 'tanks'), game.forces('guild', 'tanks'), game.forces('fremen', 'tanks')]).toEqual([
    4, 3, 2,
  ]);
  expect([game.isAlive('caid'), game.isAlive('staban-tuek')]).toEqual([false, false]);
  expect(game.view().spice).toEqual({});
  expect(game.hand('emperor')).toEqual([]);
});

test('TRE-4 a Snooper does not stop the Lasgun', () => {
  const game = fight({ weapon: 'lasgun' }, { defense: 'snooper' });
  expect([game.isAlive('caid'), game.isAlive('master-bewt')]).toEqual([true, false]);
  expect(game.spice('emperor')).toBe(13);
  expect(game.forces('emperor', 'red-chasm')).toBe(2);
});

test('TRE-4 the opposing Shield explodes the Lasgun', () => {
  const game = fight({ weapon: 'lasgun' }, { defense: 'shield' });
  expect(game.view().lastBattle?.outcome).toEqual({ winner: null, explosion: true, bounty: 0 });
  expect([game.forces('emperor', 'tanks'), game.forces('guild', 'tanks')]).toEqual([4, 3]);
});
