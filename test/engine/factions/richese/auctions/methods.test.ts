import { expect, test } from 'vitest';
import { gameOf } from '../../../../../engine/games.ts';
import { seatAccess } from '../../../../../engine/index.ts';
import { standingAnswer } from '../../../../../engine/orders.ts';
import { isDuringBid } from '../../../../../engine/phases/bidding/auction.ts';
import { PASS } from '../../../../../shared/forms.ts';
import { DEFAULT_ORDERS } from '../../../../../shared/orders.ts';
import { cacheFirst, market, notes, ONCE_AROUND, pledging, purses, SILENT, seal, swaps } from './market.ts';

const SAPHO = 'sapho.order';

test.each([
  ['counterclockwise', ['fremen', 'guild', 'emperor', 'richese']],
  ['clockwise', ['emperor', 'guild', 'fremen', 'richese']],
])('RIC-9 Once Around goes %s from the neighbour of Richese, which bids last', (direction, order) => {
  const table = market({ factions: ['guild', 'emperor', 'richese', 'fremen'] });
  cacheFirst(table, { method: 'once-around', direction });
  const asked = order.flatMap(() => {
    const seats = table.waitingOn;
    table.pass();
    return seats;
  });
  expect([asked, table.waitingFor]).toEqual([order, 'richese.unsold']);
});

test('RIC-9 RIC-12 each has one chance to top the bid, and the high bidder pays Richese', () => {
  const table = cacheFirst(market(), ONCE_AROUND);
  expect(notes(table)).toContain('Order of bids: Spacing Guild, Emperor and Richese.');
  expect(table.refused('guild', { amount: 0 }).reason).toContain('from 1 to 10');
  table.answer('guild', { amount: 2 });
  expect(table.refused('emperor', { amount: 2 }).reason).toContain('from 3 to 10');
  table.answer('emperor', { amount: 3 }).pass('richese');
  expect([table.hand('emperor'), purses(table)]).toEqual([['ornithopter'], [10, 7, 13]]);
});

test('RIC-EX2 RIC-10 a tie goes by storm order, and only the winner pays', () => {
  const tied = seal(cacheFirst(market(), SILENT), { guild: 2, emperor: 4, richese: 4 });
  expect([tied.hand('emperor'), purses(tied)]).toEqual([['ornithopter'], [10, 6, 14]]);
  const own = seal(cacheFirst(market(), SILENT), { guild: 2, emperor: 4, richese: 5 });
  expect([own.hand('richese'), purses(own)]).toEqual([['ornithopter'], [10, 15, 5]]);
});

test('RIC-10 SEC-1 a silent bid shows to nobody, an ally included, until all are published', () => {
  const sealedAt = (amount: number) => {
    const table = market({ allies: [['guild', 'emperor']], arrange: pledging('guild', 6) });
    return cacheFirst(table, SILENT).answer('guild', { amount });
  };
  const [low, high] = [sealedAt(0), sealedAt(9)];
  for (const viewer of [null, 'emperor', 'richese'] as const) {
    expect([high.view(viewer), high.story(viewer)]).toEqual([low.view(viewer), low.story(viewer)]);
  }
  expect(notes(high, 'guild')).toContain('Your sealed bid is 9.');
  expect(swaps(high, 'silent-bid', 'emperor', PASS)).toBe(1);
  expect(
    seal(high, { emperor: 1 })
      .story()
      .filter((line) => line.includes('silent bid')),
  ).toEqual([
    'The silent bid of Spacing Guild is 9.',
    'The silent bid of Emperor is 1.',
    'The silent bid of Richese is 0.',
  ]);
});

test('RIC-10 spice in a sealed bid cannot go on a bribe', () => {
  const table = cacheFirst(market(), SILENT).answer('guild', { amount: 8 });
  expect(table.options('guild', 'amount', { with: ['emperor'], bribe: 'to-emperor' }, 'deal.propose')).toEqual([1, 2]);
});

test("RIC-11 an ally may fund a silent bid, which still cannot exceed the bidder's own spice", () => {
  const funded = () => market({ spice: { guild: 4 }, allies: [['guild', 'emperor']], arrange: pledging('emperor', 5) });
  const table = cacheFirst(funded(), SILENT);
  expect(table.refused('guild', { amount: 5 }).reason).toContain('from 0 to 4');
  expect(purses(seal(table.answer('guild', { amount: 4, fromAlly: 3 }), {}))).toEqual([3, 7, 14]);
  expect(table.view('emperor').seat?.pledge).toBe(2);
  expect(purses(cacheFirst(funded(), ONCE_AROUND).answer('guild', { amount: 9 }).pass().pass())).toEqual([0, 5, 19]);
});

test('RIC-11 the winner covers a pledge that was withdrawn before the bids were published', () => {
  const table = cacheFirst(market({ allies: [['guild', 'emperor']], arrange: pledging('emperor', 5) }), SILENT);
  table.answer('guild', { amount: 4, fromAlly: 4 }).play('emperor', 'alliance.pledge', { amount: 1 });
  expect(purses(seal(table, {}))).toEqual([7, 9, 14]);
});

test.each([ONCE_AROUND, SILENT])('RCC-5 a bid runs from the first bid or pass until the award: $method', (terms) => {
  const table = cacheFirst(market(), terms);
  const during = () => isDuringBid(gameOf(table.state));
  expect(during()).toBe(false);
  table.pass('guild');
  expect(during()).toBe(true);
  table.answer('emperor', { amount: 1 }).pass('richese');
  expect(during()).toBe(false);
});

test('RCC-6 Juice of Sapho bids after Richese in Once Around', () => {
  const table = cacheFirst(market({ hands: { guild: ['juice-of-sapho'] } }), ONCE_AROUND);
  table.play('guild', SAPHO, { place: 'auction:last' }).pass('emperor').answer('richese', { amount: 2 });
  expect(table.answer('guild', { amount: 3 }).hand('guild')).toEqual(['ornithopter']);
});

test('RCC-7 Juice of Sapho covers one card of the row, and leaves the next opener alone', () => {
  const table = market({ hands: { richese: ['juice-of-sapho'] } }).answer('richese', { when: 'last' });
  table.play('richese', SAPHO, { place: 'auction:first' }).answer('richese', { amount: 1 }).pass('guild', 'emperor');
  expect([table.view().auction?.number, table.waitingOn]).toEqual([2, ['emperor']]);
});

test('RCC-7 it is too late to go first once another has acted, and a Silent auction has no order', () => {
  const held = () => market({ hands: { emperor: ['juice-of-sapho'] } });
  const table = cacheFirst(held(), ONCE_AROUND).pass('guild');
  expect(table.options('emperor', 'place', {}, SAPHO)).toEqual(['auction:last']);
  expect(table.pass('emperor').offers('emperor')).not.toContain(SAPHO);
  expect(cacheFirst(held(), SILENT).offers('emperor')).not.toContain(SAPHO);
});

test.each([ONCE_AROUND, SILENT])('standing orders pass, but make no single bid for a seat: $method', (terms) => {
  const table = cacheFirst(market(), terms);
  const ordered = (orders) => standingAnswer({ ...DEFAULT_ORDERS, ...orders }, seatAccess(table.state, 'guild'));
  const bid = { turn: 2, card: 1, upTo: 5 };
  expect(ordered({ bid, passAuction: 2 })).toBeNull();
  expect(ordered({ bid: { ...bid, upTo: 0 } })?.answer).toEqual(PASS);
  expect(ordered({ passAuction: 2 })?.answer).toEqual(PASS);
  table.pass('guild').answer('emperor', { amount: 1 }).pass('richese');
  expect([table.waitingOn, ordered({ bid })]).toEqual([['guild'], null]);
});
