import { expect, test } from 'vitest';
import { PASS } from '../../../../../shared/forms.ts';
import { cancel } from '../../../factions/karama.ts';
import { pledging } from '../../../factions/richese/auctions/market.ts';
import type { Position, Table } from '../../../scenario.ts';
import { cardOf, expectNoLeak, F, G, H, seenBy, won } from './tables.ts';

const E = 'emperor';
const allyWins = (more: Partial<Position> = {}, bid = {}) =>
  won(
    {
      factions: [G, E, F, H],
      allies: [[G, E]],
      nexusCards: { fremen: E, harkonnen: 'choam' },
      spice: { guild: 6, emperor: 10 },
      windows: true,
      ...more,
    },
    { amount: 4, ...bid },
  );
const betrayed = (more: Partial<Position> = {}, bid = {}) => allyWins(more, bid).react(F);
const purses = (game: Table) => [game.passWindows().spice(G), game.spice(E)];
const pledge = (game: Table) => game.view(E).seat?.pledge;

test('NXE-EX5 NXE-22 the ally keeps its 6, and the Emperor pays itself', () => {
  const game = betrayed();
  expect([purses(game), game.hand(G), cardOf(game, F)]).toEqual([[6, 10], ['lasgun'], undefined]);
  expect(purses(allyWins())).toEqual([2, 14]);
});

test('NXE-22 NEX-14 every holder is asked, only when the ally wins, and nothing leaks', () => {
  const game = allyWins();
  expect(game.waitingOn).toEqual([F, H]);
  game.refused(H, { play: 'emperor-pays' });
  expectNoLeak(game, [
    [F, {}],
    [F, PASS],
    [H, PASS],
  ]);
  for (const more of [{ allies: [] }, { factions: [E, G, F, H] }])
    expect(allyWins(more).waitingFor).toBe('auction.bid');
});

test('NXE-23 spice already pledged counts, and the rest of the pledge is used first', () => {
  const game = betrayed({ arrange: pledging(E, 5) }, { fromAlly: 3 });
  expect([purses(game), pledge(game)]).toEqual([[6, 10], 1]);
});

test('NXE-23 a short Emperor pays all it has, in amounts that others are not told', () => {
  const [none, one, all] = [0, 1, 10].map((emperor) => betrayed({ spice: { guild: 6, emperor } }));
  expect([purses(none), purses(one)]).toEqual([
    [2, 4],
    [3, 4],
  ]);
  for (const game of [none, one]) expect(seenBy(game, F, H, null)).toEqual(seenBy(all, F, H, null));
  expect(one.story(G)).toContain('The share of Emperor is 1 spice.');
});

test('NXE-23 BID-11 Karama against the income comes after, and the Emperor cannot give its share away meanwhile', () => {
  const game = betrayed({ hands: { harkonnen: ['karama'] } });
  expect(game.options(E, 'amount', {}, 'emperor.gift').at(-1)).toBe(6);
  expectNoLeak(game, [[H, PASS]]);
  expect(purses(cancel(game, H, 'emperor.card-income'))).toEqual([6, 6]);
});

test('NXE-23 BID-11 the buyer may still pay with Karama, which gives back only what was pledged', () => {
  const game = betrayed({ hands: { guild: ['karama'] }, arrange: pledging(E, 1) }).react(G, { play: 'karama-pays' });
  expect([purses(game), pledge(game), game.hand(G)]).toEqual([[6, 10], 1, ['lasgun']]);
});

test('NXE-23 KAR-6 a backed bid keeps its Karama only if the two can now pay', () => {
  const backed = (amount: number) => betrayed({ hands: { guild: ['karama'] } }, { amount, backing: 'karama' });
  const [covered, beyond] = [backed(12), backed(17)];
  expect([purses(covered), covered.hand(G)]).toEqual([
    [4, 12],
    ['karama', 'lasgun'],
  ]);
  expect([purses(beyond), beyond.hand(G)]).toEqual([[6, 10], ['lasgun']]);
});
