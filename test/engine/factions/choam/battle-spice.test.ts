import { expect, test } from 'vitest';
import { fight, seal } from '../../phases/duel.ts';
import { type Position, plan } from '../../scenario.ts';
import { cancel } from '../karama.ts';
import { battleOf } from './battle.ts';

const attack = plan('hasimir-fenring', 5, { support: 5 });
const defense = plan('guild-rep', 3, { support: 3 });
const allied: Partial<Position> = { allies: [['choam', 'emperor']] };
const withKarama: Partial<Position> = { hands: { harkonnen: ['karama'] }, windows: true };

test('CHO-EX3 CHO-25 CHO-26 CHOAM gains half of each payment, rounded down apart', () => {
  const game = fight(battleOf('emperor'), attack, defense);
  expect([game.spice('choam'), game.spice('emperor'), game.spice('guild')]).toEqual([13, 5, 7]);
});

test('CHO-EX3 CHO-25 a revealed traitor leaves no income', () => {
  const game = seal(battleOf('emperor', { traitors: { emperor: ['guild-rep'] } }), attack, defense);
  game.answer('emperor').pass();
  expect([game.spice('choam'), game.spice('guild')]).toEqual([10, 7]);
});

test("CHO-25 CHOAM's own support goes wholly to the bank", () => {
  expect(fight(battleOf('choam'), plan('lady-jalma', 4, { support: 4 }), defense).spice('choam')).toBe(7);
});

test("CHO-36 Karama stops one battle's income, which comes after the winner's losses", () => {
  const game = fight(battleOf('emperor', withKarama).passWindows(), attack, defense).passWindows('choam.battle-income');
  expect(game.forces('emperor', 'tanks')).toBe(5);
  expect(cancel(game, 'harkonnen', 'choam.battle-income').spice('choam')).toBe(10);
});

test("CHO-34 CHO-25 CHOAM pays part of its ally's support, and earns only on the rest", () => {
  const game = battleOf('emperor', { ...allied, spice: { emperor: 2 } }).answer('choam', { amount: 3 });
  expect(game.quote('emperor', attack).cost).toBe(2);
  game.refused('emperor', plan('hasimir-fenring', 6, { support: 6 }));
  fight(game, attack, defense);
  expect([game.spice('choam'), game.spice('emperor')]).toEqual([9, 0]);
});

test('CHO-34 the spice is held until the support is paid, and CHOAM keeps what is not used', () => {
  const game = battleOf('emperor', allied).answer('choam', { amount: 8 });
  expect(game.options('choam', 'amount', {}, 'alliance.pledge')).toEqual([0, 1, 2]);
  fight(game, attack, plan('guild-rep', 0));
  expect([game.spice('choam'), game.spice('emperor')]).toEqual([5, 10]);
});

test('CHO-34 only the allies know the amount, and CHOAM learns nothing of the sealed plan', () => {
  const offered = (amount: number) => battleOf('emperor', allied).answer('choam', { amount });
  for (const viewer of ['guild', null] as const) {
    expect([offered(2).view(viewer), offered(2).story(viewer)]).toEqual([
      offered(7).view(viewer),
      offered(7).story(viewer),
    ]);
  }
  const sealed = (support: number) => offered(7).answer('emperor', plan('hasimir-fenring', support, { support }));
  expect(sealed(1).view('choam')).toEqual(sealed(6).view('choam'));
});

test('CHO-36 Karama stops the support before plans are made', () => {
  const game = battleOf('emperor', { ...allied, ...withKarama, spice: { emperor: 2 } }).answer('choam', { amount: 3 });
  cancel(game, 'harkonnen', 'choam.ally-support').refused('emperor', attack);
  fight(game, plan('hasimir-fenring', 2, { support: 2 }), plan('guild-rep', 0)).passWindows();
  expect([game.spice('choam'), game.spice('emperor')]).toEqual([11, 0]);
});
