import { expect, test } from 'vitest';
import { from, type Position, scenario } from '../../../scenario.ts';
import { C, stop } from './tables.ts';

const A = 'atreides';
const LA = 'choam.la-la-la';
const revive = (count: number) => ({ forces: from('tanks', count) });

const table = (more: Partial<Position> = {}) =>
  scenario({
    factions: [A, 'fremen', C],
    phase: 'revival',
    hands: { choam: ['la-la-la'] },
    forces: { atreides: { tanks: 8 }, fremen: { tanks: 4 } },
    windows: true,
    ...more,
  }).passWindows();

test('CHO-22 a request is stopped, and may be restated at the usual price and limit', () => {
  const game = table().answer(A, revive(2)).react(C);
  expect([game.forces(A, 'tanks'), game.spice(A), game.hand(C)]).toEqual([8, 10, []]);
  game.refused(A, revive(4));
  game.answer(A, revive(3));
  expect([game.forces(A, 'tanks'), game.spice(A)]).toEqual([5, 4]);
  expect(game.answer('fremen', revive(3)).forces('fremen', 'tanks')).toBe(1);
});

test('CHO-22 FRE-2 Fremen who are named in advance revive nothing', () => {
  const game = table().play(C, LA, { faction: 'fremen' });
  expect(game.offers('fremen')).not.toContain('revival.forces');
  expect(game.view().notes.map(({ topic }) => topic)).toContain('la-la-la');
});

test('CHO-22 a free revival that is carried out is beyond it', () => {
  const game = table().play(A, 'revival.forces', revive(2)).passWindows();
  expect(game.options(C, 'faction', {}, LA)).toEqual(['fremen']);
  expect(game.play(A, 'revival.forces', revive(1)).forces(A, 'tanks')).toBe(5);
});

test('REV-6 CHO-22 the rate is 0 despite the Fremen grant and Recruits, whose limit stays', () => {
  const game = table({
    allies: [[A, 'fremen']],
    modules: ['ecaz-cards'],
    hands: { choam: ['la-la-la'], atreides: ['recruits'] },
    windows: false,
  });
  game.answer('fremen').play(C, LA, { faction: A }).play(A, 'recruits').answer(A, revive(5));
  expect([game.forces(A, 'tanks'), game.spice(A)]).toEqual([3, 0]);
});

test('CHO-36 CHO-37 with La La La stopped, the request goes through free', () => {
  const game = table({ hands: { choam: ['la-la-la'], atreides: ['karama'] } })
    .answer(A, revive(2))
    .react(C);
  stop(game, A, 'la-la-la');
  expect([game.forces(A, 'tanks'), game.spice(A), game.hand(C)]).toEqual([6, 10, ['la-la-la']]);
});
