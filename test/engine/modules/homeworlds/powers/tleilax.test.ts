import { expect, test } from 'vitest';
import { from, type Position } from '../../../scenario.ts';
import { uses, withWorlds } from './worlds.ts';

const T = 'tleilaxu';
const A = 'atreides';
const dead = (count: number) => ({ forces: from('tanks', count) });

const table = (tanks: number, more: Partial<Position> = {}) =>
  withWorlds({
    factions: [T, A, 'guild', 'emperor'],
    phase: 'revival',
    forces: {
      tleilaxu: { tanks },
      atreides: { tanks: 8, 'carthag:11': 1 },
      guild: { 'carthag:11': 1 },
      emperor: { 'arrakeen:10': 1, junction: 1 },
    },
    ...more,
  });

test('HOM-55 the free revivals, and not the paid ones, go free to a territory or a Homeworld', () => {
  for (const to of ['red-chasm:7', 'caladan']) {
    const game = table(5).answer(T, dead(4)).answer(T, { to });
    expect([game.forces(T, to), game.forces(T, 'tleilax'), game.spice(T), uses(game, 'HOM-55')]).toEqual([2, 17, 9, 1]);
  }
});

test("HOM-58 they keep out of the storm, a full stronghold, and the ally's territories and worlds", () => {
  const game = table(5, { allies: [[T, 'emperor']], storm: 7 }).answer(T, dead(2));
  const rules = ['red-chasm:7', 'carthag:11', 'arrakeen:10', 'kaitain', 'junction'].map(
    (to) => game.refused(T, { to }).rule,
  );
  expect(rules).toEqual(['STO-9', 'SHP-4', 'ALL-6', 'HOM-14', 'HOM-17']);
});

test('HOM-58 a revival that makes Tleilax high may go, with the extra free force, and one that leaves it low may not', () => {
  expect(table(14).answer(T, dead(3)).answer(T, { to: 'caladan' }).forces(T, 'caladan')).toBe(3);
  expect(table(15).answer(T, dead(3)).waitingFor).toBe('revival.ready');
});

test("HOM-56 TLE-18 Tleilax low as Revival starts earns nothing from others' free revivals all phase", () => {
  const game = table(12, { hands: { atreides: ['tleilaxu-ghola'] } })
    .answer(T, dead(3))
    .pass(T);
  expect([game.forces(T, 'tleilax'), game.spice(T)]).toEqual([11, 11]);
  expect([game.play(A, 'revival.forces', dead(3)).spice(T), uses(game, 'HOM-56')]).toEqual([13, 1]);
  expect(game.play(A, 'tleilaxu-ghola', { revive: 'forces', ...dead(1) }).spice(T)).toBe(14);
});

test('HOM-56 high Tleilax earns as usual, unless it is occupied', () => {
  expect(table(11).answer(A, dead(2)).spice(T)).toBe(11);
  expect(
    table(11, { occupiers: { tleilax: 'guild' } })
      .answer(A, dead(2))
      .spice(T),
  ).toBe(10);
});
