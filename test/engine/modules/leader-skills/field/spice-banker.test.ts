import { expect, test } from 'vitest';
import { killLeader } from '../../../../../engine/core/leaders.ts';
import { gameOf } from '../../../../../engine/games.ts';
import { leadersOf } from '../../../../../shared/leaders.ts';
import { from, type Position, type Table } from '../../../scenario.ts';
import { buy, passAuctions } from '../../homeworlds/wealth/tables.ts';
import { A, E, F, H, shipment, skilled, waiting } from './tables.ts';

function table(more: Partial<Position> = {}): Table {
  return skilled(A, 'spice-banker', { factions: [H, F, A], phase: 'bidding', ...more });
}

test("SKL-24 a phase's first payment of 4 to the bank lays 1 spice in front of the shield", () => {
  const game = buy(table({ through: 'shipment' }), H, { amount: 4 });
  expect([waiting(game, A), game.spice(A)]).toEqual([1, 10]);
  expect(waiting(buy(game, F, { amount: 5 }), A)).toBe(1);
  expect(waiting(passAuctions(game).answer(H, shipment('red-chasm:7', 2)), A)).toBe(2);
});

test("SKL-24 not 3 spice, the holder's own payment or one to a faction", () => {
  expect(waiting(buy(table(), H, { amount: 3 }), A)).toBe(0);
  expect(waiting(buy(table(), A, { amount: 6 }), A)).toBe(0);
  expect(waiting(buy(table({ factions: [H, E, A] }), H, { amount: 6 }), A)).toBe(0);
});

test('SKL-24 a revival counts', () => {
  const game = table({ factions: [E, F, A], phase: 'revival', forces: { emperor: { tanks: 3 } } });
  expect(waiting(game.play(E, 'revival.forces', { forces: from('tanks', 3) }), A)).toBe(1);
});

test("SKL-24 HOM-38 HOM-39 so do Kaitain's discards, and the half of a price that it loses to the bank", () => {
  const worlds: Partial<Position> = { factions: [H, E, A], modules: ['homeworlds'] };
  const discards = passAuctions(table({ ...worlds, hands: { emperor: ['kulon', 'baliset'] } }));
  expect(waiting(discards.answer(E, { cards: ['kulon', 'baliset'] }), A)).toBe(1);
  const low = (amount: number): Table => buy(table({ ...worlds, forces: { emperor: { tanks: 16 } } }), H, { amount });
  expect([waiting(low(7), A), waiting(low(8), A)]).toEqual([0, 1]);
});

test('SKL-26 SKL-24 the spice is collected in the Mentat Pause, even after the leader has died', () => {
  const game = table({ phase: 'shipment', through: 'mentat' }).answer(H, shipment('red-chasm:7', 2));
  for (const leader of leadersOf(A).slice(0, 1)) killLeader(gameOf(game.state), leader);
  while (game.waitingFor?.startsWith('shipment.')) game.pass();
  expect([waiting(game, A), game.spice(A)]).toEqual([0, 11]);
});
