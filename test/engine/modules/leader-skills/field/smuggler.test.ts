import { expect, test } from 'vitest';
import type { FactionId } from '../../../../../shared/factions.ts';
import type { Answer } from '../../../../../shared/forms.ts';
import { withNoField } from '../../../factions/richese/no-field/tables.ts';
import { from, type Position, type Table } from '../../../scenario.ts';
import { swapped } from '../../homeworlds/wealth/tables.ts';
import { A, F, G, H, shipment, skilled } from './tables.ts';

const R = 'richese';
const CHASM = 'red-chasm:7';

function turn(holder: FactionId, more: Partial<Position> = {}): Table {
  return skilled(holder, 'smuggler', { factions: [holder, H], phase: 'shipment', ...more });
}

function withToken(value: number, count: number, to = CHASM): Answer {
  return { route: `no-field-${value}`, to, forces: from('reserves', { 'no-field': 1, ordinary: count }) };
}

test('SKL-EX5 SKL-43 4 forces go to empty sand for 6 spice, and 1 alone is not free', () => {
  const game = turn(A, { spice: { atreides: 6 } });
  expect([game.options(A, 'forces', { to: CHASM }), game.quote(A, shipment(CHASM, 1)).cost]).toEqual([[1, 2, 3, 4], 2]);
  game.answer(A, shipment(CHASM, 4));
  expect([game.spice(A), game.forces(A, 'red-chasm')]).toEqual([0, 4]);
  expect(game.log.filter(({ rule }) => rule === 'SKL-43')).toHaveLength(1);
});

test("SKL-43 any force in the territory bars it: the holder's own, an advisor or a No-Field", () => {
  const game = turn(A, {
    factions: [A, 'bene-gesserit', R],
    forces: { atreides: { 'old-gap:9': 1 }, 'bene-gesserit': { 'carthag:11': { advisor: 1 } } },
    arrange: withNoField(0, CHASM),
  });
  const costs = ['old-gap:10', 'carthag:11', CHASM, 'arrakeen:10'].map((to) => game.quote(A, shipment(to, 3)).cost);
  expect(costs).toEqual([6, 3, 6, 2]);
});

test('SKL-43 the others are priced as usual, and only shipments from off-planet qualify', () => {
  const game = turn(G, { forces: { guild: { 'tueks-sietch:5': 5 } } });
  const across = { route: 'cross', from: 'tueks-sietch', to: CHASM, forces: from('tueks-sietch:5', 4) };
  expect([game.quote(G, shipment(CHASM, 4)).cost, game.quote(G, across).cost]).toEqual([3, 4]);
  expect(
    turn(F)
      .answer(F, shipment('sietch-tabr:14', 3))
      .log.map(({ rule }) => rule),
  ).not.toContain('SKL-43');
});

test('RIC-32 SKL-43 one free force may go with a No-Field into an empty territory', () => {
  const game = turn(R, { forces: { harkonnen: { 'carthag:11': 1 } } });
  game.refused(R, withToken(3, 2));
  game.refused(R, withToken(3, 1, 'carthag:11'));
  game.refused(R, { ...withToken(3, 1), forces: from('reserves', 1) });
  swapped(game, R, withToken(3, 1));
  expect([game.spice(R), game.troops(R, 'red-chasm')]).toEqual([8, { 'no-field': 1, ordinary: 1 }]);
});

test("RIC-32 RIC-35 it also joins the forces that an ally's token brings", () => {
  const game = turn(A, { factions: [A, R, H], allies: [[A, R]] }).play(R, 'no-field.offer', { token: '3' });
  game.answer(A, withToken(3, 1));
  expect([game.spice(A), game.forces(A, 'red-chasm')]).toEqual([8, 4]);
});

test('SKL-43 NEX-52 it makes 6 forces for the price of 1', () => {
  const game = turn(A, { modules: ['nexus-cards'], nexusCards: { atreides: R } }).play(A, 'nexus.richese-secret-ally');
  game.refused(A, shipment(CHASM, 7));
  expect(game.answer(A, shipment(CHASM, 6)).spice(A)).toBe(8);
});
