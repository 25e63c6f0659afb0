import { expect, test } from 'vitest';
import { cancel } from '../../../factions/karama.ts';
import { bargain } from '../../../factions/tleilaxu/tanks.ts';
import { from, type Position, type Table } from '../../../scenario.ts';
import { buy, purses, swapped } from '../../homeworlds/wealth/tables.ts';
import { A, bribe, E, F, G, H, shipment, skilled, waiting } from './tables.ts';

const ASKED = 'skills.bureaucrat';
const T = 'tleilaxu';

function table(more: Partial<Position> = {}): Table {
  return skilled(A, 'bureaucrat', { factions: [H, E, A, G], phase: 'bidding', ...more });
}

test('SKL-EX3 SKL-21 BID-11 of 7 spice the Emperor gets 5, before the card is taken', () => {
  const game = buy(table(), H, { amount: 7 });
  expect([game.waitingFor, game.waitingOn, game.hand(H)]).toEqual([ASKED, [A], []]);
  swapped(game, A, {});
  expect([purses(game), game.hand(H).length]).toEqual([[3, 15, 10, 10], 2]);
});

test('SKL-21 declining keeps the use, which comes once a phase', () => {
  const game = buy(table({ spice: { guild: 20 } }), H, { amount: 5 }).pass(A);
  expect(game.spice(E)).toBe(15);
  buy(game, G, { amount: 5 }).answer(A);
  expect(buy(game, G, { amount: 6 }).waitingFor).toBe('auction.bid');
  expect(game.spice(E)).toBe(24);
});

test("SKL-21 not 4 spice, the holder's own payment, one to the holder or one to the bank", () => {
  expect(purses(buy(table(), H, { amount: 4 }))).toEqual([6, 14, 10, 10]);
  expect(purses(buy(table(), A, { amount: 6 }))).toEqual([10, 16, 4, 10]);
  expect(buy(table(), E, { amount: 6 }).waitingFor).toBe('auction.bid');
  expect(waiting(bribe(table(), H, A, 6), A)).toBe(6);
});

test("SKL-22 allies' shares are tested separately", () => {
  const allied = (): Table => table({ allies: [[H, G]] }).play(G, 'alliance.pledge', { amount: 10 });
  expect(buy(allied(), H, { amount: 8, fromAlly: 4 }).spice(E)).toBe(18);
  const both = (): Table => buy(allied(), H, { amount: 10, fromAlly: 5 });
  expect(purses(both().answer(A))).toEqual([5, 18, 10, 5]);
  expect(purses(both().pass(A).answer(A))).toEqual([5, 18, 10, 5]);
});

test('SKL-22 a price that Karama keeps from the Emperor leaves nothing to divert', () => {
  const game = buy(table({ hands: { guild: ['karama'] }, windows: true }), H, { amount: 7 });
  cancel(game, G, 'emperor.card-income').passWindows();
  expect([game.waitingFor, game.spice(E)]).toEqual(['auction.bid', 10]);
});

test("SKL-22 a bribe qualifies, and the Emperor's gift does not", () => {
  const game = bribe(table(), H, G, 6).answer(A);
  expect([purses(game), waiting(game, G)]).toEqual([[4, 10, 10, 10], 4]);
  expect(waiting(bribe(table(), H, G, 6).pass(A), G)).toBe(6);
  expect(
    table({ allies: [[E, G]] })
      .play(E, 'emperor.gift', { amount: 6 })
      .spice(G),
  ).toBe(16);
});

test('SKL-22 shipping and revival payments qualify', () => {
  const shipped = table({ phase: 'shipment' }).answer(H, shipment('red-chasm:7', 3)).answer(A);
  expect([purses(shipped), shipped.forces(H, 'red-chasm')]).toEqual([[4, 10, 10, 14], 3]);
  const revived = table({
    factions: [H, A, T],
    phase: 'revival',
    dead: ['feyd-rautha', 'beast-rabban', 'piter-de-vries', 'captain-iakin-nefud', 'umman-kudu'],
  });
  expect(purses(revived.play(H, 'revival.leader', { leader: 'feyd-rautha' }).pass(H).answer(A))).toEqual([4, 10, 14]);
});

test('SKL-22 TLE-23 of a negotiated price the table learns only that it qualifies', () => {
  const game = table({ factions: [H, A, T], phase: 'revival', dead: ['feyd-rautha'] });
  bargain(game, H, 'feyd-rautha', 7).play(H, 'tleilaxu.accept-price').pass(H).answer(A);
  expect(purses(game)).toEqual([3, 10, 15]);
  for (const viewer of [A, null] as const) expect(game.story(viewer).join()).not.toContain('7');
});

test('SKL-22 HOM-40 HOM-30 each half of a split price is tested alone, and the Occupier shares only what it got', () => {
  const occupied = (): Table =>
    table({
      factions: [H, E, A, G, F],
      modules: ['homeworlds'],
      occupiers: { kaitain: G },
      allies: [[G, F]],
      spice: { harkonnen: 12 },
    });
  expect(buy(occupied(), H, { amount: 8 }).waitingFor).toBe('homeworlds.share-income');
  const game = buy(occupied(), H, { amount: 10 }).pass(A).answer(A);
  expect([purses(game), game.options(G, 'amount')]).toEqual([
    [2, 15, 10, 13, 10],
    [1, 2, 3],
  ]);
});

test("SKL-22 NEX-32 it follows a shipment's fee to the faction that betrays the Guild", () => {
  const game = table({ phase: 'shipment', modules: ['nexus-cards'], nexusCards: { emperor: G }, windows: true });
  game
    .passWindows()
    .answer(H, { to: 'red-chasm:7', forces: from('reserves', 3) })
    .react(E)
    .passWindows();
  expect(purses(game.answer(A))).toEqual([4, 14, 10, 10]);
});
