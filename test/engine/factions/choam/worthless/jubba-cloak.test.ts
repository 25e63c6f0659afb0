import { expect, test } from 'vitest';
import { type Position, scenario } from '../../../scenario.ts';
import { C, stop } from './tables.ts';

const E = 'emperor';

const table = (hands: Position['hands'], more: Partial<Position> = {}) =>
  scenario({
    factions: [E, 'harkonnen', C],
    phase: 'storm',
    storm: 8,
    hands,
    allies: [[E, C]],
    forces: {
      choam: { 'old-gap:9': 2, 'old-gap:10': 3, 'basin:9': 1, 'broken-land:12': 4 },
      emperor: { 'old-gap:11': 2 },
    },
    boardSpice: { 'old-gap:10': 6 },
    windows: true,
    ...more,
  })
    .passWindows()
    .answer(E, { dial: 1 })
    .answer('harkonnen', { dial: 2 });

test('CHO-16 CHOAM loses nothing in one whole territory; its ally, the spice and its other forces suffer', () => {
  const game = table({ choam: ['jubba-cloak'] }).passWindows('storm-strikes');
  expect(game.options(C, 'territory').toSorted()).toEqual(['basin', 'old-gap']);
  game.react(C, { territory: 'old-gap' });
  expect([game.forces(C, 'old-gap'), game.forces(C, 'tanks'), game.forces(E, 'tanks')]).toEqual([5, 1, 2]);
  expect([game.state.spice, game.hand(C)]).toEqual([{}, []]);
});

test('STO-11 CHO-16 it comes after Weather Control has set the distance', () => {
  const game = table({ choam: ['jubba-cloak'], harkonnen: ['weather-control'] });
  game.react('harkonnen', { play: 'weather-control', distance: 4 }).passWindows('storm-strikes');
  expect(game.react(C, { territory: 'broken-land' }).forces(C, 'broken-land')).toBe(4);
});

test('CHO-36 CHO-37 with Jubba Cloak stopped, the forces die and the card stays', () => {
  const game = table({ choam: ['jubba-cloak'], harkonnen: ['karama'] }).passWindows('storm-strikes');
  stop(game.react(C, { territory: 'old-gap' }), 'harkonnen', 'jubba-cloak');
  expect([game.forces(C, 'tanks'), game.hand(C)]).toEqual([6, ['jubba-cloak']]);
});
