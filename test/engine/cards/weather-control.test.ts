import { expect, test } from 'vitest';
import { stormDialed } from './tables.ts';

test.each([
  [0, 5, 0],
  [10, 15, 2],
])('TRE-7 TRE-2 Weather Control moves the storm %i sectors, for no spice', (distance, sector, lost) => {
  const game = stormDialed({
    storm: 5,
    hands: { guild: ['weather-control'] },
    forces: { emperor: { 'red-chasm:7': 2 } },
  }).react('guild', { distance });
  expect([game.state.storm, game.forces('emperor', 'tanks'), game.spice('guild')]).toEqual([sector, lost, 10]);
  expect(game.state.treacheryDiscards).toEqual(['weather-control']);
  expect(game.story().join()).toContain('plays Weather Control');
});

test('TRE-7 the distance is a whole number from 0 to 10, set only by the holder', () => {
  const game = stormDialed({ hands: { guild: ['weather-control'], emperor: ['kulon'] } });
  for (const distance of [-1, 11, 1.5]) game.refused('guild', { distance });
  game.refused('emperor', { play: 'weather-control', distance: 3 });
  expect(game.pass().state.storm).toBe(2);
});

test('TRE-7 TRE-8 neither storm card is played on turn 1', () => {
  const game = stormDialed({
    turn: 1,
    hands: { guild: ['weather-control', 'family-atomics'] },
    forces: { guild: { 'shield-wall:8': 1 } },
  });
  expect([game.waitingFor, game.state.storm]).toEqual(['test.halt', 3]);
});
