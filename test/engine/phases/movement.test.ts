import { expect, test } from 'vitest';
import { reach } from '../../../engine/core/reach.ts';
import { gameOf } from '../../../engine/games.ts';
import { from, type Position, scenario, type Table } from '../scenario.ts';

/** The Emperor has passed its shipment. */
function moving(emperor: Record<string, number>, position: Partial<Position> = {}) {
  return scenario({
    factions: ['emperor', 'harkonnen', 'atreides'],
    phase: 'shipment',
    ...position,
    forces: { emperor, ...position.forces },
  }).pass('emperor');
}

function destinations(game: Table, territory: string) {
  return game.options('emperor', 'to', { from: territory }).toSorted();
}

test('MOV-1 any of the forces in one territory go, free, to one space', () => {
  const game = moving({ 'pasty-mesa:5': 3, 'pasty-mesa:8': 2, 'south-mesa:6': 1 });
  const move = { from: 'pasty-mesa', to: 'red-chasm:7' };
  game.refused('emperor', { ...move, forces: { ...from('pasty-mesa:5', 1), ...from('south-mesa:6', 1) } });
  for (const count of [0, 4]) game.refused('emperor', { ...move, forces: from('pasty-mesa:5', count) });
  game.answer('emperor', { ...move, forces: { ...from('pasty-mesa:5', 2), ...from('pasty-mesa:8', 2) } });
  expect(['red-chasm', 'pasty-mesa:5', 'pasty-mesa:8'].map((place) => game.forces('emperor', place))).toEqual([
    4, 1, 0,
  ]);
  expect([game.spice('emperor'), game.waitingOn]).toEqual([10, ['harkonnen']]);
});

test('MOV-1 MOV-3 forces just shipped may move, and give ornithopters as they leave the city', () => {
  const game = scenario({ factions: ['emperor', 'harkonnen'], phase: 'shipment' });
  game.answer('emperor', { to: 'arrakeen:10', forces: from('reserves', 2) });
  game.answer('emperor', { from: 'arrakeen', to: 'wind-pass:15', forces: from('arrakeen:10', 2) });
  expect([game.forces('emperor', 'wind-pass:15'), game.forces('emperor', 'arrakeen')]).toEqual([2, 0]);
});

test('MOV-2 a move crosses one border, and any number of sectors on either side of it', () => {
  const game = moving({ 'red-chasm:7': 1 });
  expect(destinations(game, 'red-chasm')).toEqual([
    ...[5, 6, 7, 8].map((sector) => `pasty-mesa:${sector}`),
    ...[4, 5, 6].map((sector) => `south-mesa:${sector}`),
  ]);
  game.refused('emperor', { from: 'red-chasm', to: 'tueks-sietch:5' });
  expect(destinations(moving({ 'pasty-mesa:8': 1 }), 'pasty-mesa')).toContain('tueks-sietch:5');
});

test.each<[string, string, Partial<Position>]>([
  ['Arrakeen', 'arrakeen:10', {}],
  ['Carthag', 'carthag:11', {}],
  ['a contested city', 'carthag:11', { forces: { harkonnen: { 'carthag:11': 9 } } }],
  ['a city in storm', 'carthag:11', { storm: 11 }],
])('MOV-3 a force in %s gives range 3 to a group anywhere', (_name, city, position) => {
  const game = moving({ [city]: 1, 'red-chasm:7': 1 }, position);
  game.refused('emperor', { from: 'red-chasm', to: 'polar-sink' });
  game.answer('emperor', { from: 'red-chasm', to: 'false-wall-east:6' });
  expect(game.forces('emperor', 'false-wall-east:6')).toBe(1);
});

test("MOV-3 neither another stronghold nor an ally's city gives ornithopters", () => {
  const game = moving(
    { 'sietch-tabr:14': 1, 'red-chasm:7': 1 },
    { allies: [['emperor', 'atreides']], forces: { atreides: { 'arrakeen:10': 1 } } },
  );
  expect(destinations(game, 'red-chasm')).not.toContain('tueks-sietch:5');
});

test('MOV-4 no route starts in, ends in or crosses the storm', () => {
  const game = moving({ 'red-chasm:7': 1, 'the-minor-erg:6': 1 }, { storm: 6 });
  expect(game.refused('emperor', { from: 'the-minor-erg', to: 'the-minor-erg:7' }).rule).toBe('STO-9');
  expect(destinations(game, 'red-chasm')).toEqual(['pasty-mesa:7', 'pasty-mesa:8']);
  for (const to of ['pasty-mesa:6', 'pasty-mesa:5']) game.refused('emperor', { from: 'red-chasm', to });
});

test('MOV-4 each force needs its own route, and those in the clear part may go', () => {
  const game = moving({ 'pasty-mesa:5': 1, 'pasty-mesa:6': 1, 'pasty-mesa:8': 2 }, { storm: 6 });
  const move = { from: 'pasty-mesa', to: 'red-chasm:7' };
  for (const cutOff of ['pasty-mesa:5', 'pasty-mesa:6']) {
    game.refused('emperor', { ...move, forces: { ...from('pasty-mesa:8', 2), ...from(cutOff, 1) } });
  }
  expect(game.answer('emperor', { ...move, forces: from('pasty-mesa:8', 2) }).forces('emperor', 'red-chasm')).toBe(2);
});

test('MOV-4 ornithopters may go round the storm', () => {
  const game = moving({ 'carthag:11': 1, 'false-wall-east:5': 1 }, { storm: 6 });
  game.answer('emperor', { from: 'false-wall-east', to: 'the-minor-erg:7' });
  expect(game.forces('emperor', 'the-minor-erg:7')).toBe(1);
});

test('MOV-5 a stronghold that two others occupy cannot be entered', () => {
  const inside = { 'tueks-sietch:5': 1 };
  const move = { from: 'pasty-mesa', to: 'tueks-sietch:5' };
  const full = moving({ 'pasty-mesa:5': 1 }, { forces: { harkonnen: inside, atreides: inside } });
  expect(full.refused('emperor', move).rule).toBe('MOV-5');
  const open = moving({ 'pasty-mesa:5': 1, ...inside }, { forces: { harkonnen: inside } });
  expect(open.answer('emperor', move).forces('emperor', 'tueks-sietch')).toBe(2);
});

test('MOV-5 a route goes no further than a territory that blocks it', () => {
  // Strongholds are easy to go round, so the route finder is given a wall of blocked territories.
  const { board } = gameOf(moving({ 'red-chasm:7': 1 }).state);
  const blocked = ['pasty-mesa', 'south-mesa'].map((id) => board.territory(id));
  expect(reach(board, 'red-chasm:7', 3, 18).get('tueks-sietch:5')).toBe(2);
  expect([...reach(board, 'red-chasm:7', 3, 18, blocked).keys()].sort()).toEqual([
    'pasty-mesa:7',
    'red-chasm:7',
    'south-mesa:6',
  ]);
});

test('MOV-5 other forces never block, and none are picked up on the way', () => {
  const crowd = { 'pasty-mesa:7': 5, 'south-mesa:6': 5 };
  const game = moving(
    { 'carthag:11': 1, 'red-chasm:7': 2, 'pasty-mesa:7': 1 },
    { forces: { harkonnen: crowd, atreides: crowd } },
  );
  const move = { from: 'red-chasm', to: 'gara-kulon:8' };
  game.refused('emperor', { ...move, forces: { ...from('red-chasm:7', 2), ...from('pasty-mesa:7', 1) } });
  game.answer('emperor', { ...move, forces: from('red-chasm:7', 2) });
  expect([game.forces('emperor', 'gara-kulon'), game.forces('emperor', 'pasty-mesa')]).toEqual([2, 1]);
});

test('MOV-6 a shift within a territory needs a clear route, and is the move', () => {
  const game = moving({ 'pasty-mesa:8': 1 }, { storm: 6 });
  for (const to of ['pasty-mesa:5', 'pasty-mesa:8']) game.refused('emperor', { from: 'pasty-mesa', to });
  game.answer('emperor', { from: 'pasty-mesa', to: 'pasty-mesa:7' });
  expect([game.forces('emperor', 'pasty-mesa:7'), game.waitingOn]).toEqual([1, ['harkonnen']]);
});
