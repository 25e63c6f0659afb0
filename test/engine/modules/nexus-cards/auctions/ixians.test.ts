import { expect, test } from 'vitest';
import { PASS } from '../../../../../shared/forms.ts';
import { cacheFirst, market, notes, SILENT, seal } from '../../../factions/richese/auctions/market.ts';
import { type Position, scenario } from '../../../scenario.ts';
import { AUCTION, cardOf, expectNoLeak, F, G, H, won } from '../emperor/tables.ts';

const I = 'ixians';
const watched = (more: Partial<Position> = {}) =>
  scenario({ ...AUCTION, factions: [F, G, I], nexusCards: { fremen: I, guild: 'choam' }, windows: true, ...more });
const declared = () =>
  watched({ rules: 'advanced', hands: { ixians: ['baliset'] } })
    .passWindows()
    .answer(I, { card: 'crysknife', end: 'bottom' })
    .answer(I);
const bought = (more: Partial<Position> = {}, payment = {}) => {
  const game = won({ nexusCards: { fremen: I, guild: 'choam' }, windows: true, ...more });
  return game.answer(game.waitingOn[0], payment);
};

test('NEX-36 the row is drawn with no extra card and no look, and Technology is still open', () => {
  const game = watched({ rules: 'advanced', hands: { ixians: ['baliset'] } }).react(F);
  expect([game.waitingFor, game.view().auction?.remaining]).toEqual(['ixians.technology', 2]);
  expect([game.state.treacheryDeck.at(-1), game.story(I).join()]).toEqual([
    'crysknife',
    expect.not.stringMatching(/Lasgun/),
  ]);
  expect(game.answer(I).passWindows().hand(I)).toEqual(['lasgun']);
});

test('NEX-36 a declared Technology swap does not happen, and is used up', () => {
  const game = declared().react(F).answer(F, { amount: 1 }).pass().pass().answer(F).passWindows();
  expect([game.hand(I), game.waitingFor, game.view().auction?.number]).toEqual([['baliset'], 'auction.bid', 2]);
});

test('NEX-36 NEX-13 a Karama played together with it goes first, and the card is kept', () => {
  const game = watched({ hands: { guild: ['karama'] } })
    .answer(F)
    .answer(G);
  expect([game.hand(G), cardOf(game, F), game.waitingFor]).toEqual([[], I, 'auction.bid']);
});

test('NEX-36 NEX-14 both windows ask every holder, and pass the swap test', () => {
  for (const game of [watched(), declared()]) {
    expect(game.waitingOn).toEqual([F, G]);
    game.refused(G);
    expectNoLeak(game, [
      [F, {}],
      [F, PASS],
      [G, PASS],
    ]);
  }
});

test('NEX-39 the buyer sees its card, discards it and draws unseen, and the payment stands', () => {
  const game = bought();
  expect(notes(game, F)).toContain('You have bought Lasgun.');
  game.react(F);
  expect([game.hand(F), game.spice(F), game.state.treacheryDiscards]).toEqual([['crysknife'], 3, ['lasgun']]);
  expect(game.story(G).join()).not.toContain('Crysknife');
});

test('NEX-39 NEX-14 a buyer with any Nexus card is asked, one with none is not, and nothing leaks', () => {
  const other = bought({ nexusCards: { fremen: 'choam', guild: I } });
  expect([other.waitingFor, other.waitingOn]).toEqual(['window', [F]]);
  other.refused(F);
  expectNoLeak(other, [[F, PASS]]);
  expectNoLeak(bought(), [
    [F, {}],
    [F, PASS],
  ]);
  expect(bought({ nexusCards: { guild: I } }).waitingFor).toBe('auction.bid');
});

test('NEX-40 a Karama or Black Market purchase qualifies, and a cache card does not', () => {
  expect(
    bought({ hands: { fremen: ['karama'] } }, { with: 'karama' })
      .react(F)
      .hand(F),
  ).toEqual(['crysknife']);
  const sale = (more: Partial<Position> = {}) =>
    market({
      modules: ['nexus-cards'],
      nexusCards: { guild: I },
      treacheryDeck: ['snooper'],
      windows: true,
      ...more,
    }).passWindows();
  const black = sale({ rules: 'advanced', hands: { richese: ['kulon'] } }).answer('richese', SILENT);
  expect(seal(black, { guild: 2 }).passWindows('card-seen').react(G).hand(G)).toEqual(['snooper']);
  expect(seal(cacheFirst(sale(), SILENT), { guild: 2 }).passWindows('card-seen').waitingFor).toBe('auction.bid');
});

test('NEX-40 BID-11 Harkonnen decide before the bonus card is drawn', () => {
  const treacheryDeck = ['lasgun', 'kulon', 'snooper', 'crysknife', 'chaumas'];
  const game = bought({ factions: [H, F, G], nexusCards: { harkonnen: I }, treacheryDeck });
  expect(game.hand(H)).toEqual(['lasgun']);
  expect([game.react(H).hand(H), game.waitingFor]).toEqual([['chaumas', 'crysknife'], 'auction.bid']);
});
