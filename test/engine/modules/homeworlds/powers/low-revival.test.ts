import { expect, test } from 'vitest';
import { from, type Position, type Table } from '../../../scenario.ts';
import { uses, withWorlds } from './worlds.ts';

const A = 'atreides';
const E = 'emperor';
const F = 'fremen';
const T = 'tleilaxu';
const REVIVE = 'revival.forces';
const dead = (count: number) => ({ forces: from('tanks', count) });
const most = (game: Table, seat: Parameters<Table['spice']>[0]) => game.options(seat, 'forces').at(-1);

/** Caladan holds 2. */
const revival = (more: Partial<Position> = {}) =>
  withWorlds({
    factions: [A, 'guild'],
    phase: 'revival',
    modules: ['homeworlds', 'ecaz-cards'],
    forces: { atreides: { tanks: 18 } },
    ...more,
  });

test('HOM-10 a low world gives 1 more free revival, and a high one does not', () => {
  const low = revival().answer(A, dead(3));
  expect([low.spice(A), low.forces(A, 'caladan'), uses(low, 'HOM-10')]).toEqual([10, 5, 1]);
  const high = revival({ forces: { atreides: { tanks: 14 } } }).answer(A, dead(3));
  expect([high.spice(A), uses(high, 'HOM-10')]).toEqual([8, 0]);
});

test('REV-EX2 REV-6 low Atreides revive 3, or 5 for 4 spice to the Tleilaxu, or 7 for 2 after Recruits', () => {
  const table = () => revival({ factions: [A, T], hands: { atreides: ['recruits'] } });
  expect(most(table(), A)).toBe(3);
  const raised = table().play(T, 'tleilaxu.raise-limits').answer(A, dead(5));
  expect([raised.spice(A), raised.spice(T)]).toEqual([6, 15]);
  const recruited = table().play(A, 'recruits');
  expect([most(recruited, A), recruited.answer(A, dead(7)).spice(A)]).toEqual([7, 8]);
});

test('HOM-11 REC-4 low Fremen revive 4, and 7 after Recruits', () => {
  const game = revival({
    factions: [F, 'guild'],
    forces: { fremen: { tanks: 17, 'sietch-tabr:14': { fedaykin: 3 } } },
    hands: { fremen: ['recruits'] },
  });
  expect([most(game, F), most(game.play(F, 'recruits'), F)]).toEqual([4, 7]);
  expect(game.answer(F, dead(7)).spice(F)).toBe(10);
});

test("REC-6 REV-6 the extra force comes on top of the Fremen ally's 3, and Recruits doubles both", () => {
  const game = revival({ factions: [A, F, 'guild'], allies: [[A, F]], hands: { atreides: ['recruits'] } }).answer(F);
  expect([most(game, A), game.quote(A, dead(4)).cost]).toEqual([4, 0]);
  expect(game.play(A, 'recruits').quote(A, dead(7)).cost).toBe(0);
});

test('HOM-11 the rate is read anew for each request', () => {
  const game = revival({ forces: { atreides: { tanks: 16 } } }).play(A, REVIVE, dead(2));
  expect(game.quote(A, dead(1)).cost).toBe(2);
});

test('HOM-11 a request keeps its rate, though Ghola makes the world high before it is granted', () => {
  const game = revival({
    windows: true,
    spice: { atreides: 0 },
    factions: [A, T],
    hands: { atreides: ['tleilaxu-ghola'] },
  });
  game
    .passWindows()
    .answer(A, dead(3))
    .play(A, 'tleilaxu-ghola', { revive: 'forces', ...dead(5) })
    .passWindows();
  expect([game.forces(A, 'caladan'), game.spice(A)]).toEqual([10, 0]);
});

test('HOM-11 La La La stops the extra force with the rest', () => {
  const game = revival({ factions: [A, 'choam'], hands: { choam: ['la-la-la'] } });
  expect(game.play('choam', 'choam.la-la-la', { faction: A }).quote(A, dead(1)).cost).toBe(2);
});

test('TLE-40 the Tleilaxu special Karama stops the extra force too', () => {
  const game = revival({ factions: [A, T], rules: 'advanced', hands: { tleilaxu: ['karama'] } });
  game.play(T, 'tleilaxu.special', { target: A });
  expect(game.refused(A, dead(1), REVIVE).rule).toBe('TLE-30');
  expect(game.ready().forces(A, 'tanks')).toBe(18);
});

const salusa = (sardaukar: number, more: Partial<Position> = {}) =>
  revival({
    factions: [E, 'guild'],
    rules: 'advanced',
    forces: { emperor: { tanks: { ordinary: 3, sardaukar } } },
    ...more,
  });
const SARDAUKAR = { sardaukar: from('tanks', { sardaukar: 1 }) };

test('HOM-42 HOM-10 low Salusa gives no extra force, and its Sardaukar is paid for while an ordinary force is free', () => {
  const game = salusa(4);
  expect(game.quote(E, { ordinary: from('tanks', 2) }).cost).toBe(2);
  game.play(E, REVIVE, { ...SARDAUKAR, ordinary: from('tanks', 0) });
  expect([game.spice(E), game.forces(E, 'salusa-secundus'), uses(game, 'HOM-42')]).toEqual([8, 2, 1]);
  expect(game.answer(E, dead(1)).spice(E)).toBe(8);
  expect(salusa(4, { spice: { emperor: 0 } }).options(E, 'sardaukar')).toEqual([0]);
});

test('HOM-42 a Sardaukar is free while Salusa is high, unless it is occupied', () => {
  expect(salusa(3).answer(E, { forces: SARDAUKAR.sardaukar }).spice(E)).toBe(10);
  expect(salusa(3, { occupiers: { 'salusa-secundus': 'guild' } }).quote(E, SARDAUKAR).cost).toBe(2);
});
