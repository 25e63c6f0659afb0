import { expect, test } from 'vitest';
import { from, type Position, scenario } from '../scenario.ts';

function shipping(position: Partial<Position> = {}) {
  return scenario({ factions: ['emperor', 'harkonnen', 'atreides'], phase: 'shipment', ...position });
}

function ship(to: string, count: number) {
  return { to, forces: from('reserves', count) };
}

test('SHP-1 each faction in storm order may ship and then move, once', () => {
  const game = shipping({
    factions: ['harkonnen', 'emperor'],
    circles: [3, 0],
    forces: { harkonnen: { 'carthag:11': 1 }, emperor: { 'red-chasm:7': 1 } },
  });
  const asked = [];
  while (game.waitingFor !== 'test.halt') {
    asked.push(`${game.waitingOn} ${game.waitingFor}`);
    game.pass();
  }
  expect(asked).toEqual([
    'harkonnen shipment.ship',
    'harkonnen shipment.move',
    'emperor shipment.ship',
    'emperor shipment.move',
  ]);
  expect([game.spice('harkonnen'), game.forces('harkonnen', 'reserves')]).toEqual([10, 19]);
});

test('SHP-1 a shipment that was passed cannot be made during or after the move', () => {
  const game = shipping({ forces: { emperor: { 'red-chasm:7': 1 } } });
  const shipment = game.decisionOf('emperor');
  game.refused('harkonnen', ship('carthag:11', 1), shipment);
  game.pass('emperor').refused('emperor', ship('carthag:11', 1), shipment);
  game.answer('emperor', { from: 'red-chasm', to: 'pasty-mesa:7' });
  game.refused('emperor', ship('carthag:11', 1), shipment);
  expect(game.waitingOn).toEqual(['harkonnen']);
});

test('SHP-2 one or more reserves go to a single space of any territory', () => {
  const game = shipping({ forces: { emperor: { tanks: 17 } } });
  for (const count of [0, -1, 1.5, 4]) game.refused('emperor', ship('pasty-mesa:6', count));
  game.refused('emperor', ship('pasty-mesa', 1));
  game.refused('emperor', { to: 'pasty-mesa:6', forces: from('tanks', 1) });
  game.answer('emperor', ship('pasty-mesa:6', 3));
  expect(['pasty-mesa:6', 'pasty-mesa', 'reserves'].map((place) => game.forces('emperor', place))).toEqual([3, 3, 0]);
});

test('SHP-2 a faction with no reserves goes straight to its move', () => {
  const game = shipping({ forces: { emperor: { tanks: 19, 'red-chasm:7': 1 } } });
  expect([game.waitingOn, game.waitingFor]).toEqual([['emperor'], 'shipment.move']);
});

test.each([
  ['arrakeen:10', 3],
  ['carthag:11', 3],
  ['sietch-tabr:14', 3],
  ['habbanya-sietch:17', 3],
  ['tueks-sietch:5', 3],
  ['red-chasm:7', 6],
  ['pasty-mesa:6', 6],
  ['polar-sink', 6],
])('SHP-3 three forces to %s cost %i', (to, price) => {
  const game = shipping();
  expect(game.quote('emperor', ship(to, 3)).cost).toBe(price);
  game.answer('emperor', ship(to, 3));
  expect([game.spice('emperor'), game.spice('harkonnen'), game.forces('emperor', to)]).toEqual([10 - price, 10, 3]);
});

test('SHP-3 the price is paid in full, to the last spice and no further', () => {
  const game = shipping({ spice: { emperor: 5, harkonnen: 1, atreides: 0 } });
  game.refused('emperor', ship('red-chasm:7', 3));
  game.refused('emperor', ship('carthag:11', 6));
  game.answer('emperor', ship('carthag:11', 5)).pass('emperor');
  expect(game.spice('emperor')).toBe(0);
  expect(game.refused('harkonnen', ship('red-chasm:7', 1)).rule).toBe('SHP-3');
  game.pass('harkonnen');
  expect(game.refused('atreides', ship('carthag:11', 1)).rule).toBe('SHP-3');
});

test('SHP-4 nothing ships into the storm, sheltered or not', () => {
  const game = shipping({ storm: 5 });
  for (const to of ['tueks-sietch:5', 'pasty-mesa:5', 'south-mesa:5']) {
    expect(game.refused('emperor', ship(to, 1)).rule).toBe('STO-9');
  }
  expect(game.answer('emperor', ship('pasty-mesa:6', 1)).forces('emperor', 'pasty-mesa')).toBe(1);
});

test('SHP-4 a stronghold takes two factions, and any other territory takes all', () => {
  const game = shipping({
    forces: { harkonnen: { 'carthag:11': 1, 'red-chasm:7': 1 }, atreides: { 'carthag:11': 1, 'red-chasm:7': 1 } },
  });
  expect(game.refused('emperor', ship('carthag:11', 1)).rule).toBe('SHP-4');
  game.answer('emperor', ship('red-chasm:7', 1)).pass('emperor');
  game.answer('harkonnen', ship('carthag:11', 2));
  expect([game.forces('emperor', 'red-chasm'), game.forces('harkonnen', 'carthag')]).toEqual([1, 3]);
});

test('SHP-4 an ally is one of the two factions that fill a stronghold', () => {
  const game = shipping({
    allies: [['emperor', 'atreides']],
    forces: { harkonnen: { 'carthag:11': 1 }, atreides: { 'carthag:11': 1 } },
  });
  expect(game.refused('emperor', ship('carthag:11', 1)).rule).toBe('SHP-4');
});

test('SHP-5 forces on the board are shipped neither home nor across the planet', () => {
  const game = shipping({ forces: { emperor: { 'red-chasm:7': 3 } } });
  const forces = from('red-chasm:7', 1);
  game.refused('emperor', { to: 'reserves', forces });
  game.refused('emperor', { to: 'carthag:11', forces });
  game.refused('emperor', { route: 'return', from: 'red-chasm', forces });
  game.refused('emperor', { route: 'cross', from: 'red-chasm', to: 'carthag:11', forces });
  expect(game.field('emperor', 'forces', { to: 'carthag:11' })).toMatchObject({ rows: [{ place: 'reserves' }] });
});

test('SHP-6 declare, Karama, pay and place, the free force, and then the move', () => {
  const game = shipping({
    factions: ['emperor', 'guild', 'bene-gesserit'],
    hands: { guild: ['baliset'] },
    windows: true,
  });
  const standing = () => [
    game.waitingFor,
    game.spice('emperor'),
    game.spice('guild'),
    game.forces('emperor', 'carthag'),
  ];
  game.answer('emperor', ship('carthag:11', 4));
  expect(standing()).toEqual(['window', 10, 10, 0]);
  game.passWindows();
  expect(standing()).toEqual(['bene-gesserit.accompany', 6, 14, 4]);
  game.answer('bene-gesserit').passWindows();
  expect(game.forces('bene-gesserit', 'polar-sink')).toBe(1);
  expect([game.waitingOn, game.waitingFor]).toEqual([['emperor'], 'shipment.move']);
});
