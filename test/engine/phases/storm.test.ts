import { expect, test } from 'vitest';
import { passUntil } from '../play-on.ts';
import { from, type Position, plan, scenario } from '../scenario.ts';

function stormFrom(storm: number, more: Partial<Position> = {}) {
  return scenario({ factions: ['emperor', 'guild', 'harkonnen'], phase: 'storm', storm, ...more });
}

function firstStorm(more: Partial<Position> = {}) {
  return stormFrom(1, { turn: 1, ...more });
}

test('STO-1 the factions on either side of Storm Start dial 0 to 20 in secret', () => {
  const game = firstStorm({ circles: [2, 4, 1] });
  expect(game.waitingOn.toSorted()).toEqual(['guild', 'harkonnen']);
  for (const dial of [-1, 21, 1.5]) game.refused('guild', { dial });
  game.answer('guild', { dial: 20 });
  expect(game.story('harkonnen').join()).not.toContain('20');
  expect(game.answer('harkonnen', { dial: 0 }).view().storm).toBe(3);
});

test('STO-1 two dials of 0 place the storm on Storm Start, and strike it', () => {
  const game = firstStorm({ forces: { guild: { 'meridian:1': 2 } } });
  game.answer('emperor', { dial: 0 }).answer('harkonnen', { dial: 0 });
  expect([game.view().storm, game.forces('guild', 'tanks')]).toEqual([1, 2]);
});

test('STO-2 STO-EX1 the first storm strikes only the sector where it is placed', () => {
  const game = firstStorm({ forces: { guild: { 'south-mesa:5': 2, 'south-mesa:6': 3, 'red-chasm:7': 4 } } });
  game.answer('emperor', { dial: 14 }).answer('harkonnen', { dial: 9 });
  expect([game.view().storm, game.forces('guild', 'tanks'), game.forces('guild', 'south-mesa:6')]).toEqual([6, 3, 0]);
});

test('STO-3 later dials are 1 to 3 each, and the storm moves their sum', () => {
  const game = stormFrom(4);
  expect(game.waitingOn).toEqual(['emperor', 'guild']);
  for (const dial of [0, 4]) game.refused('emperor', { dial });
  expect(game.answer('emperor', { dial: 3 }).answer('guild', { dial: 1 }).view().storm).toBe(8);
});

test('STO-3 the two sides of the latest battle dial the next storm', () => {
  const forces = { guild: { 'red-chasm:7': 2 }, harkonnen: { 'red-chasm:7': 2 } };
  const game = stormFrom(18, { phase: 'battle', through: 'mentat', forces });
  game.answer('guild', plan('staban-tuek', 0)).answer('harkonnen', plan('umman-kudu', 0)).pass();
  expect(game.resume().waitingOn.toSorted()).toEqual(['guild', 'harkonnen']);
});

test('STO-3 with no battle, the same two factions dial again', () => {
  const game = firstStorm({ through: 'mentat' });
  game.answer('emperor', { dial: 0 }).answer('harkonnen', { dial: 0 });
  passUntil(game);
  expect(game.resume().waitingOn).toEqual(['emperor', 'harkonnen']);
});

test('STO-5 STO-8 cards follow the dials, the chance reopens, and Family Atomics ends the shelter', () => {
  const game = stormFrom(7, {
    windows: true,
    hands: { emperor: ['weather-control'], guild: ['family-atomics'] },
    forces: {
      guild: { 'false-wall-east:9': 1 },
      harkonnen: { 'arrakeen:10': 1, 'carthag:11': 2, 'imperial-basin:10': 4, 'rim-wall-west:9': 8 },
    },
  });
  game.answer('emperor', { dial: 1 }).answer('guild', { dial: 1 });
  expect(game.view().waiting?.title).toContain('2 sectors');
  game.react('guild');
  expect([game.view().storm, game.forces('harkonnen', 'tanks')]).toEqual([7, 0]);
  game.react('emperor', { distance: 4 }).passWindows();
  expect([game.view().storm, game.forces('harkonnen', 'tanks')]).toEqual([11, 7]);
  expect(game.view().stormOrder).toEqual(['emperor', 'guild', 'harkonnen']);
});

test('STO-6 STO-7 STO-EX2 the storm strikes each sector it enters, and not the one it leaves', () => {
  const struck = ['habbanya-erg:17', 'cielago-west:18', 'meridian:1', 'cielago-south:2', 'cielago-north:3'];
  const places = Object.fromEntries(['habbanya-erg:16', ...struck, 'cielago-east:4'].map((place) => [place, 2]));
  const game = stormFrom(16, { forces: { guild: places }, boardSpice: places });
  game.answer('emperor', { dial: 2 }).answer('guild', { dial: 3 });
  expect(game.view().storm).toBe(3);
  expect(Object.keys(places).map((place) => game.forces('guild', place))).toEqual([2, 0, 0, 0, 0, 0, 2]);
  expect(game.forces('guild', 'tanks')).toBe(10);
  expect(game.view().spice).toEqual({ 'habbanya-erg:16': 2, 'cielago-east:4': 2 });
});

test('STO-7 a distance of 0 strikes nothing', () => {
  const game = stormFrom(7, {
    windows: true,
    hands: { emperor: ['weather-control'] },
    forces: { guild: { 'red-chasm:7': 2 } },
    boardSpice: { 'red-chasm:7': 8 },
  });
  game.answer('emperor', { dial: 2 }).answer('guild', { dial: 3 }).react('emperor', { distance: 0 }).passWindows();
  expect(game.view()).toMatchObject({ storm: 7, spice: { 'red-chasm:7': 8 } });
  expect(game.forces('guild', 'tanks')).toBe(0);
});

test('STO-8 rock, strongholds, the Polar Sink and the Imperial Basin shelter forces', () => {
  const sheltered = { 'rim-wall-west:9': 1, 'arrakeen:10': 1, 'sietch-tabr:14': 1, 'imperial-basin:10': 1 };
  const game = stormFrom(8, { forces: { guild: { ...sheltered, 'polar-sink': 1, 'old-gap:10': 7 } } });
  game.answer('emperor', { dial: 3 }).answer('guild', { dial: 3 });
  expect([game.forces('guild', 'tanks'), game.forces('guild', 'old-gap')]).toEqual([7, 0]);
});

test('STO-9 nothing ships or moves into, out of or through the storm, sheltered or not', () => {
  const forces = { emperor: { 'pasty-mesa:5': 2, 'false-wall-east:6': 2 } };
  const game = stormFrom(6, { phase: 'shipment', forces });
  game.refused('emperor', { to: 'pasty-mesa:6', forces: from('reserves', 1) });
  game.pass('emperor');
  expect(game.refused('emperor', { from: 'false-wall-east', to: 'polar-sink' }).rule).toBe('STO-9');
  for (const to of ['pasty-mesa:6', 'pasty-mesa:7', 'red-chasm:7']) {
    game.refused('emperor', { from: 'pasty-mesa', to, forces: from('pasty-mesa:5', 2) });
  }
  game.answer('emperor', { from: 'pasty-mesa', to: 'tueks-sietch:5', forces: from('pasty-mesa:5', 2) });
  expect(game.forces('emperor', 'tueks-sietch')).toBe(2);
});

test.each([
  [4, ['guild', 'harkonnen', 'emperor']],
  [5, ['harkonnen', 'emperor', 'guild']],
  [8, ['emperor', 'guild', 'harkonnen']],
])('STO-10 with circles in sectors 2, 5 and 8, a storm in sector %i gives the order %j', (sector, order) => {
  const game = stormFrom(sector - 2);
  expect(game.answer('emperor', { dial: 1 }).answer('guild', { dial: 1 }).view().stormOrder).toEqual(order);
});
