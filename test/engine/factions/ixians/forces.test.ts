import { expect, test } from 'vitest';
import type { Troops } from '../../../../shared/forces.ts';
import { LEADERS } from '../../../../shared/leaders.ts';
import { RULE_SETS } from '../../../../shared/options.ts';
import { fight, outcome } from '../../phases/duel.ts';
import { from, type Position, plan, scenario } from '../../scenario.ts';
import { cancel } from '../karama.ts';

const CHASM = 'red-chasm:7';
const at = (phase: Position['phase'], ixians: Record<string, Troops>, more: Partial<Position> = {}) =>
  scenario({ factions: ['ixians', 'emperor'], phase, forces: { ixians, emperor: { [CHASM]: 1 } }, ...more });
const battle = (troops: Troops, more: Partial<Position> = {}) => at('battle', { [CHASM]: troops }, more);
const KARAMA: Partial<Position> = { hands: { emperor: ['karama'] }, windows: true };
const swap = (cyborg: number, suboid: number) => ({
  cyborgs: from(CHASM, { cyborg }),
  suboids: from(CHASM, { suboid }),
});
const won = (more: Partial<Position> = {}) => {
  const game = battle({ cyborg: 3, suboid: 5 }, more).passWindows();
  return fight(game, plan('ctair-pilru', 5), plan('bashar', 0)).passWindows();
};

test('IXI-2 the five leaders', () => {
  const leaders = Object.values(LEADERS).filter(({ faction }) => faction === 'ixians');
  expect(leaders.map(({ name, strength }) => `${name} ${strength}`).join(', ')).toBe(
    "C'tair Pilru 5, Tessia Vernius 5, Dominic Vernius 4, Kailea Vernius 2, Cammar Pilru 1",
  );
});

test('IXI-3 IXI-4 in the Basic game a cyborg dials 2 and a suboid a half', () => {
  const game = battle({ cyborg: 1, suboid: 1 });
  for (const dial of [1, 1.5, 3]) game.refused('ixians', plan('ctair-pilru', dial));
  fight(game, plan('cammar-pilru', 2.5), plan('bashar', 1));
  expect([outcome(game)?.winner, game.troops('ixians', 'tanks')]).toEqual(['ixians', { cyborg: 1, suboid: 1 }]);
});

test('IXI-EX2 IXI-3 IXI-4 spice supports cyborgs alone, and losses match the support', () => {
  const game = battle({ cyborg: 2, suboid: 3 }, { rules: 'advanced', spice: { ixians: 1 } });
  game.refused('ixians', plan('ctair-pilru', 5, { support: 1 }));
  game.refused('ixians', plan('ctair-pilru', 1, { support: 1 }));
  fight(game, plan('ctair-pilru', 4.5, { support: 1 }), plan('bashar', 0, { support: 0 }));
  expect([game.spice('ixians'), game.troops('ixians', 'tanks')]).toEqual([0, { cyborg: 2, suboid: 3 }]);
});

test('IXI-EX1 IXI-5 two suboids save two cyborgs, free and in public', () => {
  const game = won();
  for (const answer of [swap(3, 3), swap(2, 1), swap(1, 2)]) game.refused('ixians', answer);
  game.answer('ixians', swap(2, 2));
  expect([game.troops('ixians', CHASM), game.troops('ixians', 'tanks'), game.spice('ixians')]).toEqual([
    { cyborg: 3, suboid: 1 },
    { suboid: 4 },
    10,
  ]);
  expect(game.story().join()).toMatch(/gives up 2 suboids/i);
});

test('IXI-5 it may be partial or declined, and a loser has none', () => {
  expect(won().answer('ixians', swap(1, 1)).troops('ixians', CHASM)).toEqual({ cyborg: 2, suboid: 2 });
  expect(won().pass().troops('ixians', CHASM)).toEqual({ cyborg: 1, suboid: 3 });
  const lost = fight(battle({ cyborg: 1, suboid: 2 }), plan('cammar-pilru', 2), plan('hasimir-fenring', 0));
  expect([lost.waitingFor, lost.forces('ixians', 'tanks')]).toEqual(['test.halt', 3]);
});

test('IXI-5 a cyborg returns to the sector where it fell', () => {
  const forces = { ixians: { 'old-gap:9': { cyborg: 1 }, 'old-gap:10': { suboid: 1 } }, emperor: { 'old-gap:11': 1 } };
  const game = fight(at('battle', {}, { forces }), plan('ctair-pilru', 2), plan('bashar', 0));
  game.answer('ixians', { cyborgs: from('old-gap:9', { cyborg: 1 }), suboids: from('old-gap:10', { suboid: 1 }) });
  expect([game.troops('ixians', 'old-gap:9'), game.forces('ixians', 'old-gap')]).toEqual([{ cyborg: 1 }, 1]);
});

test('IXI-5 the Ghola card cannot take the fallen cyborgs from under a substitution', () => {
  const game = won({ hands: { ixians: ['tleilaxu-ghola'] } });
  expect(game.waitingFor).toBe('ixians.substitute');
  expect(game.offers('ixians')).not.toContain('tleilaxu-ghola');
});

test('IXI-25 Karama stops the substitution', () => {
  const game = cancel(won(KARAMA).answer('ixians', swap(2, 2)), 'emperor', 'ixians.substitution');
  expect([game.troops('ixians', CHASM), game.waitingFor]).toEqual([{ cyborg: 1, suboid: 3 }, 'test.halt']);
});

test('IXI-25 Karama makes cyborgs count 1, in the Basic game only', () => {
  const game = cancel(battle({ cyborg: 2, suboid: 1 }, KARAMA), 'emperor', 'ixians.cyborg-strength');
  game.refused('ixians', plan('ctair-pilru', 4));
  expect(fight(game, plan('ctair-pilru', 2.5), plan('bashar', 0)).passWindows().forces('ixians', 'tanks')).toBe(3);
  const advanced = battle({ cyborg: 2 }, { ...KARAMA, rules: 'advanced' });
  expect(advanced.passWindows('ixians.cyborg-strength').waitingFor).toBe('battle.plan');
});

const march = (more: Partial<Position> = {}, others = {}) =>
  at('shipment', { 'polar-sink': { cyborg: 1, suboid: 2 }, ...others }, more)
    .passWindows()
    .pass('ixians');
const go = (to: string, troops: Troops) => ({ from: 'polar-sink', to, forces: from('polar-sink', troops) });

test('IXI-3 a cyborg moves 2, and suboids 1 unless it leads them', () => {
  const game = march();
  game.refused('ixians', go('carthag:11', { suboid: 1 }));
  game.refused('ixians', go(CHASM, { cyborg: 1 }));
  game.answer('ixians', { ...go('carthag:11', { cyborg: 1 }), followers: from('polar-sink', { suboid: 2 }) });
  expect(game.troops('ixians', 'carthag')).toEqual({ cyborg: 1, suboid: 2 });
  expect(
    march()
      .answer('ixians', go('arsunt:11', { suboid: 2 }))
      .forces('ixians', 'arsunt'),
  ).toBe(2);
});

test('IXI-25 after Karama the move is chosen anew with range 1', () => {
  const far = { ...go('carthag:11', { cyborg: 1 }), followers: {} };
  const game = cancel(march(KARAMA).answer('ixians', far), 'emperor', 'ixians.cyborg-range');
  game.refused('ixians', far);
  expect(game.answer('ixians', go('arsunt:11', { cyborg: 1 })).forces('ixians', 'arsunt')).toBe(1);
});

test('IXI-3 IXI-25 ornithopters carry both kinds 3 territories, past any Karama', () => {
  const game = march(KARAMA, { 'arrakeen:10': { suboid: 1 } });
  expect(game.answer('ixians', go('pasty-mesa:7', { cyborg: 1, suboid: 2 })).forces('ixians', 'pasty-mesa')).toBe(3);
});

test.each([
  [{}, 7],
  [{ 'carthag:11': { suboid: 1 } }, 9],
])('IXI-3 IXI-25 a cyborg collects 3 and a suboid 2, or 3 with a city, past any Karama (%#)', (city, amount) => {
  const boardSpice = { 'old-gap:10': 12 };
  const game = at('collection', { 'old-gap:10': { cyborg: 1, suboid: 2 }, ...city }, { boardSpice, ...KARAMA });
  expect([game.spice('ixians'), game.waitingFor]).toEqual([10 + amount, 'test.halt']);
});

test.each(RULE_SETS)('IXI-1 IXI-3 IXI-6 one revival is free, then cyborgs cost 3 and suboids 2 (%s)', (rules) => {
  const dead = () => at('revival', { tanks: { cyborg: 4, suboid: 4 } }, { rules });
  const ask = (cyborg: number, suboid: number) => ({
    cyborg: from('tanks', { cyborg }),
    suboid: from('tanks', { suboid }),
  });
  const cost = (cyborg: number, suboid: number) => 10 - dead().answer('ixians', ask(cyborg, suboid)).spice('ixians');
  expect([cost(1, 0), cost(0, 1), cost(3, 0), cost(0, 3), cost(1, 2)]).toEqual([0, 0, 6, 4, 4]);
  dead().refused('ixians', ask(2, 2));
});
