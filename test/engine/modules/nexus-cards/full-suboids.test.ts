import { expect, test } from 'vitest';
import { type Position, plan } from '../../scenario.ts';
import { duel, FIELD, held } from './duel.ts';

const [I, E, A] = ['ixians', 'emperor', 'atreides'] as const;
const OFFER = 'nexus.full-suboids';
const LEADER = { leader: 'dominic-vernius' };
const battle = (more: Partial<Position> = {}) =>
  duel([I, E], {
    nexusCards: { ixians: I },
    forces: { ixians: { [FIELD]: { suboid: 3 } }, emperor: { [FIELD]: 1 } },
    ...more,
  });

test.each(['basic', 'advanced'] as const)('NEX-37 each suboid counts 1 with no spice (%s)', (rules) => {
  const game = battle({ rules, spice: { ixians: 0 } });
  expect(game.options(I, 'dial', LEADER)).toEqual([0, 0.5, 1, 1.5]);
  expect(game.play(I, OFFER).options(I, 'dial', LEADER)).toEqual([0, 1, 2, 3]);
  game.answer(I, plan(LEADER.leader, 2)).answer(E, plan('bashar', 0)).pass();
  expect(game.troops(I, FIELD)).toEqual({ suboid: 1 });
});

test('NEX-37 it is too late once the plan is sealed', () => {
  expect(battle().answer(I, plan(LEADER.leader, 1)).offers(I)).not.toContain(OFFER);
});

test('NEX-38 it holds in a later battle of the turn, and ends with the turn', () => {
  const game = battle({
    through: 'mentat',
    forces: {
      ixians: { [FIELD]: { suboid: 1 }, 'carthag:11': { suboid: 2 } },
      emperor: { [FIELD]: 1, 'carthag:11': 1 },
    },
  });
  game.answer(I, { territory: 'red-chasm' }).play(I, OFFER);
  game.answer(I, plan(LEADER.leader, 0)).answer(E, plan('bashar', 0)).pass();
  expect(game.options(I, 'dial', { leader: 'tessia-vernius' })).toEqual([0, 1, 2]);
  game.answer(I, plan('tessia-vernius', 2)).answer(E, plan('caid', 0)).pass();
  const isShown = () => game.view().notes.some(({ topic }) => topic === 'full-suboids');
  expect(isShown()).toBe(true);
  while (game.state.turn === 2) game.ready();
  expect(isShown()).toBe(false);
});

test('NEX-37 ATR-6 it may come before a Prescience answer, but may not break one', () => {
  const asked = () =>
    battle({ factions: [I, A], forces: { ixians: { [FIELD]: { suboid: 3 } }, atreides: { [FIELD]: 1 } } }).answer(A, {
      element: 'dial',
    });
  expect(asked().play(I, OFFER).options(I, 'dial')).toEqual([0, 1, 2, 3]);
  expect(asked().answer(I, { dial: 1.5 }).refused(I, {}, OFFER).rule).toBe('ATR-6');
  expect(held(asked().answer(I, { dial: 1 }).play(I, OFFER), I)).toBeUndefined();
});
