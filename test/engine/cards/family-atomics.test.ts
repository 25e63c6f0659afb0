import { expect, test } from 'vitest';
import type { Position } from '../scenario.ts';
import { stormDialed } from './tables.ts';

function atomics(storm: number, forces: Position['forces']) {
  return stormDialed({ storm, forces, hands: { guild: ['family-atomics'] } });
}

test('TRE-8 every force on the Shield Wall dies and the card leaves the game', () => {
  const game = atomics(1, { guild: { 'shield-wall:8': 1, 'gara-kulon:8': 2 }, emperor: { 'shield-wall:9': 3 } });
  game.react('guild');
  expect([game.forces('guild', 'tanks'), game.forces('emperor', 'tanks')]).toEqual([1, 3]);
  expect([game.state.removedCards, game.state.treacheryDiscards]).toEqual([['family-atomics'], []]);
  expect(game.state.storm).toBe(3);
});

test('TRE-8 forces two territories from the Wall do not qualify', () => {
  const game = atomics(1, { guild: { 'arrakeen:10': 1, 'red-chasm:7': 1 } });
  expect(game.refused('guild', { play: 'family-atomics' }).reason).toBe('You hold nothing to play now.');
});

const CITIES = {
  guild: { 'gara-kulon:8': 1 },
  emperor: { 'imperial-basin:9': 1, 'imperial-basin:10': 2, 'arrakeen:10': 4, 'carthag:11': 8 },
};

test('TRE-9 this very storm strikes the cities and the Basin, but not the sector it starts in', () => {
  const game = atomics(9, CITIES).react('guild');
  expect([game.forces('emperor', 'tanks'), game.forces('emperor', 'imperial-basin:9')]).toEqual([14, 1]);
  expect(atomics(9, CITIES).pass().forces('emperor', 'tanks')).toBe(0);
});

test('TRE-9 on a later turn the cities still give no shelter, and the Wall still does', () => {
  const game = stormDialed({
    storm: 2,
    hands: { guild: ['family-atomics'] },
    forces: { guild: { 'gara-kulon:8': 1 }, emperor: { 'arrakeen:10': 4 } },
  }).react('guild');
  const later = stormDialed({
    storm: 8,
    turn: 3,
    forces: { emperor: { 'shield-wall:9': 2, 'arrakeen:10': 4 } },
    arrange({ state }) {
      state.marks.game = game.state.marks.game;
    },
  });
  expect([later.forces('emperor', 'shield-wall'), later.forces('emperor', 'arrakeen')]).toEqual([2, 0]);
});

test.each([
  ['pasty-mesa:5', 6, false],
  ['pasty-mesa:5', 7, false],
  ['imperial-basin:11', 10, false],
  ['pasty-mesa:5', 4, true],
  ['pasty-mesa:5', 5, true],
  ['gara-kulon:8', 8, true],
  ['shield-wall:8', 8, true],
  ['shield-wall:8', 9, true],
  ['pasty-mesa:7', 8, true],
  ['imperial-basin:10', 9, true],
])('TRE-10 forces in %s with the storm in sector %i qualify: %s', (space, storm, qualifies) => {
  expect(atomics(storm, { guild: { [space]: 1 } }).quote('guild').complete).toBe(qualifies);
});

test('TRE-7 TRE-8 STO-5 the chance reopens after either card', () => {
  const game = stormDialed({
    storm: 7,
    hands: { guild: ['family-atomics'], emperor: ['weather-control'] },
    forces: CITIES,
  });
  game.react('guild').react('emperor', { distance: 3 });
  expect([game.state.storm, game.forces('emperor', 'tanks')]).toEqual([10, 7]);
});
