import { expect, test } from 'vitest';
import type { Position, Table } from '../../../scenario.ts';
import { cancel } from '../../karama.ts';
import { cached, cacheFirst, market, notes, ONCE_AROUND, purses, rowLength, swaps } from './market.ts';

const SPECIAL = 'richese.special';

function holding(more: Partial<Position> = {}): Table {
  return market({ rules: 'advanced', hands: { richese: ['karama', 'karama'] }, ...more });
}

function buy(table: Table, card = 'stone-burner'): Table {
  return table.play('richese', SPECIAL).answer('richese', { card });
}

test('RIC-39 RIC-40 once a game, a Karama and 3 spice to the Emperor buy a cache card', () => {
  const table = buy(holding());
  expect([table.hand('richese'), purses(table)]).toEqual([
    ['karama', 'stone-burner'],
    [10, 13, 7],
  ]);
  expect([cached(table)?.length, table.state.treacheryDiscards]).toEqual([9, ['karama']]);
  expect(table.offers('richese')).not.toContain(SPECIAL);
});

test('RIC-39 it needs the Advanced game and 3 spice that no bid holds', () => {
  expect(holding({ rules: 'basic' }).offers('richese')).not.toContain(SPECIAL);
  expect(holding({ spice: { richese: 2 } }).refused('richese', {}, SPECIAL).reason).toBe('You cannot pay 3 spice.');
  const table = holding({ factions: ['richese', 'guild'] })
    .pass('richese')
    .answer('richese', { when: 'last' });
  expect(table.answer('richese', { amount: 8 }).offers('richese')).not.toContain(SPECIAL);
});

test('RIC-39 SEC-1 nobody else learns which card has left the cache', () => {
  const [one, other] = ['distrans', 'semuta-drug'].map((card) => cacheFirst(buy(holding(), card).pass(), ONCE_AROUND));
  for (const viewer of [null, 'guild'] as const) {
    expect([one.view(viewer), one.story(viewer)]).toEqual([other.view(viewer), other.story(viewer)]);
  }
  expect(notes(one).join()).toContain('holds all but one of Distrans, Juice of Sapho');
  expect(notes(one, 'richese').join()).toContain('Your cache holds Juice of Sapho');
  expect(swaps(one, 'cache', 'guild', { amount: 1 })).toBe(1);
});

test('RIC-40 a full hand is no bar, and with no Emperor the bank is paid', () => {
  const table = buy(
    holding({ factions: ['guild', 'richese'], hands: { richese: ['karama', 'kulon', 'lasgun', 'shield'] } }),
  );
  expect([table.hand('richese'), purses(table)]).toEqual([
    ['kulon', 'lasgun', 'shield', 'stone-burner'],
    [10, 7],
  ]);
});

test("RIC-40 RIC-41 Karama cannot stop the purchase, only the Emperor's income from it", () => {
  const table = buy(holding({ hands: { richese: ['karama'], guild: ['karama'] }, windows: true }).passWindows());
  expect(table.options('guild', 'play')).toEqual(['cancel:emperor.fixed-price-income']);
  cancel(table, 'guild', 'emperor.fixed-price-income').passWindows();
  expect([table.hand('richese'), purses(table)]).toEqual([['stone-burner'], [10, 10, 7]]);
});

test('RIC-6 a cache that is emptied just before its auction takes nothing off the count', () => {
  const table = holding({
    arrange: ({ state }) => state.removedCards.push(...(state.slices.cache?.cards.splice(1) ?? [])),
  });
  table.pass('richese').answer('richese', { when: 'first' }).play('richese', SPECIAL).answer('richese');
  expect([table.hand('richese'), rowLength(table)]).toEqual([['distrans', 'karama'], 3]);
});
