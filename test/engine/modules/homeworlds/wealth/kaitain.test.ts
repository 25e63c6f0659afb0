import { expect, test } from 'vitest';
import type { Position, Table } from '../../../scenario.ts';
import { buy, passAuctions, purses, swapped, timesLogged, withWorlds } from './tables.ts';

const LOW = { emperor: { tanks: 16 } };

function auction(more: Partial<Position>): Table {
  return withWorlds({ factions: ['guild', 'fremen', 'emperor'], phase: 'bidding', ...more });
}

test('HOM-38 BID-10 as Bidding ends the Emperor may discard as many cards as it can pay 2 spice for', () => {
  const table = passAuctions(auction({ spice: { emperor: 5 }, hands: { emperor: ['kulon', 'baliset', 'lasgun'] } }));
  expect(table.refused('emperor', { cards: ['kulon', 'baliset', 'lasgun'] }).rule).toBe('HOM-38');
  swapped(table, 'emperor', { cards: ['kulon', 'baliset'] });
  expect([table.hand('emperor'), purses(table), table.waitingFor]).toEqual([['lasgun'], [10, 10, 1], 'test.halt']);
});

test('HOM-38 a low Kaitain gives no discards', () => {
  expect(passAuctions(auction({ forces: LOW, hands: { emperor: ['kulon'] } })).waitingFor).toBe('test.halt');
});

test('HOM-39 a low Kaitain leaves the Emperor half, rounded up', () => {
  const table = buy(auction({ forces: LOW }), 'guild', { amount: 7 });
  expect([purses(table), timesLogged(table, 'HOM-39')]).toEqual([[3, 10, 14], 1]);
});

test('HOM-EX4 HOM-40 the Occupier buys for 7, the Emperor gets 4 and it gets 3 back', () => {
  const table = buy(auction({ occupiers: { kaitain: 'guild' } }), 'guild', { amount: 7 });
  expect(purses(table)).toEqual([6, 10, 14]);
});

test("HOM-40 the Emperor's own purchase goes wholly to the bank", () => {
  expect(purses(buy(auction({ occupiers: { kaitain: 'guild' } }), 'emperor', { amount: 6 }))).toEqual([10, 10, 4]);
});

test('HOM-47 HOM-30 a price that allies share is halved once, and the Occupier may pass its half on', () => {
  const table = auction({ occupiers: { kaitain: 'fremen' }, allies: [['guild', 'fremen']] });
  buy(table.play('fremen', 'alliance.pledge', { amount: 3 }), 'guild', { amount: 6, fromAlly: 3 });
  expect(purses(table)).toEqual([7, 10, 13]);
  expect(purses(table.answer('fremen', { amount: 3 }))).toEqual([10, 7, 13]);
});

test("HOM-47 HOM-9 Karama sends only the Emperor's half to the bank", () => {
  const table = auction({ windows: true, occupiers: { kaitain: 'fremen' }, hands: { guild: ['karama'] } });
  buy(table, 'guild', { amount: 7 }).react('guild', { play: 'cancel:emperor.card-income' }).passWindows();
  expect(purses(table)).toEqual([3, 13, 10]);
});
