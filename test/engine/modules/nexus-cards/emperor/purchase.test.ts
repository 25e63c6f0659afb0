import { expect, test } from 'vitest';
import { createBot } from '../../../../../engine/bots/index.ts';
import { seatAccess } from '../../../../../engine/index.ts';
import { met } from '../../../factions/ecaz/ambassadors/embassy.ts';
import { cacheFirst, market, purses, SILENT, seal } from '../../../factions/richese/auctions/market.ts';
import { type Position, scenario } from '../../../scenario.ts';
import { AUCTION, cardOf, expectNoLeak, F, G, H, PAYMENT, seenBy, WITH_CARD, winFirst, won } from './tables.ts';

const R = 'richese';
const BACKED = { amount: 6, backing: 'karama' };
const WAIVE = { 'emperor-card': ['yes'] };
const sale = (more: Partial<Position> = {}) =>
  market({ factions: [G, H, R], modules: ['nexus-cards'], nexusCards: { guild: 'emperor' }, ...more });

test.each(['basic', 'advanced'] as const)(
  'NXE-EX3 NXE-13 NXE-14 %s: the winner keeps 9 and takes the card',
  (rules) => {
    const game = won({ rules }).answer(F, WITH_CARD);
    expect([purses(game), game.hand(F), cardOf(game, F)]).toEqual([[9, 10, 10], ['lasgun'], undefined]);
    expect([game.waitingFor, game.view().auction?.number]).toEqual(['auction.bid', 2]);
  },
);

test('NXE-EX3 NXE-13 a Karama-backed bid beyond its spice is refused, and the Karama must pay', () => {
  const game = won({ spice: { fremen: 5 }, hands: { fremen: ['karama'] } }, BACKED);
  expect([game.refused(F, WITH_CARD).rule, game.refused(F, { with: 'spice' }).rule]).toEqual(['NXE-13', 'KAR-6']);
  game.answer(F);
  expect([game.spice(F), game.hand(F), cardOf(game, F)]).toEqual([5, ['lasgun'], 'emperor']);
});

test('NXE-13 the card permits no larger bid, and exactly enough spice is proof', () => {
  scenario(AUCTION).refused(F, { amount: 10 });
  expect(won({}, { amount: 9 }).answer(F, WITH_CARD).spice(F)).toBe(9);
});

test('NXE-14 the Harkonnen bonus card follows', () => {
  const game = won({ factions: [H, G, F], nexusCards: { harkonnen: 'emperor' } }).answer(H, WITH_CARD);
  expect([game.spice(H), game.hand(H)]).toEqual([10, ['crysknife', 'lasgun']]);
});

test('NXE-15 the table learns the price and the use, and nothing more', () => {
  const game = won().answer(F, WITH_CARD);
  const richer = won({ spice: { fremen: 14 }, treacheryDeck: ['chaumas'] }).answer(F, WITH_CARD);
  expect(seenBy(game, G, H, null)).toEqual(seenBy(richer, G, H, null));
  expect(game.story()).toContain('Fremen plays the Emperor Nexus card for Secret Ally.');
  expect(game.story()).toContain('Fremen shows that it holds at least 6 spice, and pays nothing.');
});

test('NXE-16 every winner gets the same confirmation, with this card, another or none', () => {
  const [holder, other, none] = [
    won(),
    won({ nexusCards: { fremen: 'ecaz', guild: 'choam' } }),
    won({ nexusCards: {} }),
  ];
  expect(holder.view().waiting).toMatchObject({ kind: PAYMENT, factions: [F], title: 'Pay 6 for the card' });
  expect(none.view().waiting).toEqual(holder.view().waiting);
  expect(seenBy(holder, G, H, null)).toEqual(seenBy(other, G, H, null));
  for (const game of [other, none]) game.refused(F, WITH_CARD);
  for (const game of [holder, other, none]) expect([game.answer(F).spice(F), game.hand(F)]).toEqual([3, ['lasgun']]);
  expect(seenBy(holder, G, H, null)).toEqual(seenBy(other, G, H, null));
});

test('NXE-16 NEX-14 the confirmation passes the swap test, for the true holder and another', () => {
  expectNoLeak(won(), [
    [F, WITH_CARD],
    [F, {}],
  ]);
  expectNoLeak(won({ nexusCards: { fremen: 'ecaz', guild: 'emperor' }, hands: { fremen: ['karama'] } }), [[F, {}]]);
});

test('NXE-1 NXE-16 there is none without the module, or with the Emperor seated', () => {
  for (const more of [{ modules: [], nexusCards: {} }, { factions: [F, G, 'emperor'] }])
    expect(won(more).spice(F)).toBe(3);
});

test('NXE-16 KAR-6 Karama is offered there, and not a second time', () => {
  const holding = () => won({ hands: { fremen: ['karama'] }, nexusCards: {}, windows: true });
  expect(holding().answer(F, { with: 'karama' }).spice(F)).toBe(9);
  const paid = holding().answer(F);
  expect([paid.spice(F), paid.waitingFor]).toEqual([3, 'auction.bid']);
});

test('NXE-16 CHO-19 a winner whose Karama is stopped chooses again, or loses a card that it cannot pay for', () => {
  function stopped(spice: number, bid) {
    const hands = { fremen: ['karama'], choam: ['kull-wahad'] };
    const game = scenario({
      ...AUCTION,
      factions: [F, G, 'choam'],
      modules: ['nexus-cards', 'ix-cards'],
      hands,
      spice: { fremen: spice },
      windows: true,
    });
    return winFirst(game.passWindows(), bid).answer(F, { with: 'karama' }).react('choam').passWindows();
  }
  expect(stopped(9, { amount: 6 }).answer(F, WITH_CARD).passWindows().hand(F)).toEqual(['karama', 'lasgun']);
  const poor = stopped(5, BACKED).answer(F).passWindows();
  expect([poor.hand(F), poor.spice(F), poor.view().auction]).toMatchObject([['karama'], 5, { number: 1, bid: null }]);
});

test('NXE-16 a play at any time may interrupt the confirmation with a question of its own', () => {
  const game = won({ hands: { guild: ['truthtrance'] }, windows: true });
  game.play(G, 'truthtrance');
  expect(game.state.pauses.map(({ decision }) => decision.kind)).toEqual([PAYMENT, expect.any(String)]);
});

test('NXE-16 KAR-7 a card taken with Karama leaves nothing to confirm', () => {
  const game = scenario({ ...AUCTION, hands: { fremen: ['karama'] } }).play(F, 'karama.take');
  expect([game.hand(F), game.waitingFor]).toEqual([['lasgun'], 'auction.bid']);
});

test('NXE-17 Richese gets nothing for a cache or Black Market card', () => {
  const cache = seal(cacheFirst(sale(), SILENT), { guild: 4 }).answer(G, WITH_CARD);
  expect([purses(cache), cache.hand(G)]).toEqual([[10, 10, 10], ['ornithopter']]);
  const black = sale({ rules: 'advanced', hands: { richese: ['lasgun'] } }).answer(R, SILENT);
  seal(black, { guild: 4 }).answer(G, WITH_CARD);
  expect([purses(black), black.hand(G)]).toEqual([[10, 10, 10], ['lasgun']]);
});

test('NXE-18 it covers the special Karama of Richese, with the same proof', () => {
  const armed = (spice: number) =>
    sale({
      rules: 'advanced',
      phase: 'revival',
      nexusCards: { richese: 'emperor' },
      hands: { richese: ['karama'] },
      spice: { richese: spice },
    });
  const buy = (more) =>
    armed(3)
      .play(R, 'richese.special')
      .answer(R, { card: 'distrans', ...more });
  expect([WAIVE, {}].map(buy).map((game) => [game.spice(R), game.hand(R), cardOf(game, R)])).toEqual([
    [3, ['distrans'], undefined],
    [0, ['distrans'], 'emperor'],
  ]);
  armed(2).refused(R, {}, 'richese.special');
});

test('NXE-18 it covers the Richese Ambassador, with the same proof', () => {
  const visited = (spice: number, card = 'emperor') =>
    met(R, {
      factions: [H, 'ecaz'],
      modules: ['nexus-cards'],
      nexusCards: { ecaz: card },
      spice: { ecaz: spice },
      treacheryDeck: ['lasgun'],
    });
  const game = visited(3).answer('ecaz', WAIVE);
  expect([game.spice('ecaz'), game.hand('ecaz'), cardOf(game, 'ecaz')]).toEqual([3, ['lasgun'], undefined]);
  visited(2).refused('ecaz', WAIVE);
  visited(3, 'choam').refused('ecaz', WAIVE);
  expectNoLeak(visited(3), [
    ['ecaz', WAIVE],
    ['ecaz', {}],
  ]);
});

test('NXE-13 the easy bot spends it on a dear card, and keeps it at a price of 1', () => {
  const answerAt = (amount: number) => createBot('easy', 'pay').act(seatAccess(won({}, { amount }).state, F))?.answer;
  expect([answerAt(6), answerAt(1)]).toEqual([WITH_CARD, {}]);
});
