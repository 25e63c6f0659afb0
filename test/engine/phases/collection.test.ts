import { expect, test } from 'vitest';
import { type Position, scenario } from '../scenario.ts';

function collect(position: Partial<Position>) {
  return scenario({ factions: ['harkonnen', 'emperor', 'guild'], phase: 'collection', ...position });
}

test.each([
  ['polar-sink', 6],
  ['tueks-sietch:5', 6],
  ['arrakeen:10', 9],
  ['carthag:11', 9],
])('COL-1 with another force in %s, three forces take %i of 10 spice', (place, taken) => {
  const game = collect({ forces: { emperor: { 'south-mesa:5': 3, [place]: 1 } }, boardSpice: { 'south-mesa:5': 10 } });
  expect([game.spice('emperor'), game.view().spice]).toEqual([10 + taken, { 'south-mesa:5': 10 - taken }]);
});

test('COL-1 forces take what lies in their own space, and no more', () => {
  const game = collect({
    forces: { emperor: { 'south-mesa:4': 5, 'red-chasm:7': 5, 'old-gap:10': 1 } },
    boardSpice: { 'south-mesa:5': 10, 'red-chasm:7': 7, 'old-gap:10': 6 },
  });
  expect([game.spice('emperor'), game.view().spice]).toEqual([19, { 'south-mesa:5': 10, 'old-gap:10': 4 }]);
});

test("COL-1 an ally's city does not raise the rate", () => {
  const game = collect({
    allies: [['emperor', 'guild']],
    forces: { emperor: { 'red-chasm:7': 1 }, guild: { 'carthag:11': 1 } },
    boardSpice: { 'red-chasm:7': 8 },
  });
  expect([game.spice('emperor'), game.spice('guild')]).toEqual([12, 10]);
});

test('COL-3 enemies who share a city under storm both collect at its rate', () => {
  const game = collect({
    storm: 11,
    forces: { emperor: { 'carthag:11': 1, 'red-chasm:7': 1 }, guild: { 'carthag:11': 1, 'south-mesa:5': 1 } },
    boardSpice: { 'red-chasm:7': 8, 'south-mesa:5': 10 },
  });
  expect([game.spice('emperor'), game.spice('guild')]).toEqual([13, 13]);
});

test('COL-3 factions that share a space collect in storm order', () => {
  const game = collect({
    factions: ['guild', 'emperor', 'harkonnen'],
    circles: [4, 0, 2],
    allies: [['emperor', 'guild']],
    forces: { emperor: { 'red-chasm:7': 3 }, guild: { 'red-chasm:7': 3 } },
    boardSpice: { 'red-chasm:7': 8 },
  });
  expect([game.spice('guild'), game.spice('emperor'), game.view().spice]).toEqual([16, 12, {}]);
});

test('COL-4 the phase asks nothing, and pays board spice alone', () => {
  const game = collect({ forces: { emperor: { 'arrakeen:10': 1, 'carthag:11': 1, 'tueks-sietch:5': 1 } } });
  expect([game.waitingFor, game.spice('emperor')]).toEqual(['test.halt', 10]);
});
