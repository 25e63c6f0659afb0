import { expect, test } from 'vitest';
import { PASS } from '../../../../../shared/forms.ts';
import {
  cached,
  cacheFirst,
  market,
  pledging,
  purses,
  SILENT,
  seal,
} from '../../../factions/richese/auctions/market.ts';
import type { Position } from '../../../scenario.ts';
import { expectNoLeak, F, G } from '../emperor/tables.ts';

const R = 'richese';
const sale = (more: Partial<Position> = {}) =>
  market({
    factions: [G, 'emperor', R, F],
    modules: ['nexus-cards'],
    nexusCards: { fremen: R, emperor: 'choam' },
    windows: true,
    ...more,
  }).passWindows();
const cacheSold = (bids, more: Partial<Position> = {}) => seal(cacheFirst(sale(more), SILENT), bids);

test('NEX-49 a cache card that Richese wins is discarded, and nothing is paid', () => {
  const game = cacheSold({ richese: 3 }).react(F).passWindows();
  expect([purses(game), game.hand(R), game.state.treacheryDiscards]).toEqual([[10, 10, 10, 10], [], ['ornithopter']]);
  expect([cached(game)?.length, game.waitingFor]).toEqual([9, 'auction.bid']);
});

test('NEX-49 the price of a card that Richese sells goes to the bank, for that card alone', () => {
  const game = cacheSold({ guild: 4 }).react(F).passWindows();
  expect([purses(game), game.hand(G)]).toEqual([[6, 10, 10, 10], ['ornithopter']]);
  expect(game.answer(G, { amount: 1 }).pass().pass().pass().passWindows().spice('emperor')).toBe(11);
});

test('NEX-49 so does a Black Market price, with the share that Richese pays for its ally', () => {
  const game = sale({ rules: 'advanced', hands: { richese: ['lasgun'] }, allies: [[G, R]], arrange: pledging(R, 1) });
  seal(game.answer(R, SILENT).passWindows().answer(G, { amount: 4, fromAlly: 1 }), {})
    .react(F)
    .passWindows();
  expect([purses(game), game.hand(G)]).toEqual([[7, 10, 9, 10], ['lasgun']]);
});

test('NEX-49 BID-11 it comes before the confirmation of payment, which a discard leaves out', () => {
  const more: Partial<Position> = { factions: [G, R, F], nexusCards: { fremen: R } };
  expect(cacheSold({ guild: 4 }, more).react(F).waitingFor).toBe('auction.payment');
  expect(cacheSold({ richese: 4 }, more).react(F).passWindows().waitingFor).toBe('auction.bid');
});

test.each([G, R])('NEX-49 NEX-14 when %s wins, every holder is asked and nothing leaks', (buyer) => {
  const game = cacheSold({ [buyer]: 4 });
  expect(game.waitingOn).toEqual(['emperor', F]);
  game.refused('emperor');
  expectNoLeak(game, [
    [F, {}],
    [F, PASS],
    ['emperor', PASS],
  ]);
});
