import { expect, test } from 'vitest';
import { from, type Position, scenario } from '../../../scenario.ts';
import { C, stop, topicsOf } from './tables.ts';

const E = 'emperor';
const H = 'harkonnen';
const BG = 'bene-gesserit';

const table = (hands: Position['hands'], more: Partial<Position> = {}) =>
  scenario({
    rules: 'advanced',
    modules: ['ix-cards'],
    factions: [E, H, C],
    phase: 'bidding',
    hands: { choam: ['kull-wahad'], ...hands },
    treacheryDeck: ['lasgun'],
    windows: true,
    ...more,
  }).passWindows();

test('CHO-17 CHO-18 the Karama stays in hand, and is barred for this phase alone', () => {
  const game = table({ emperor: ['karama'] }, { through: 'revival', forces: { emperor: { tanks: 3 } } });
  game.play(E, 'karama.take').react(C);
  expect([game.hand(E), game.hand(C), game.waitingFor]).toEqual([['karama'], [], 'auction.bid']);
  game.refused(E, {}, 'karama.take');
  expect(game.view().notes.map(({ topic }) => topic)).toContain('kull-wahad');
  expect(game.pass(E, H, C).passWindows().offers(E)).toContain('emperor.special');
});

test('CHO-17 if CHOAM passes, the Karama is played, and nothing came between', () => {
  const game = table({ emperor: ['karama'] }).play(E, 'karama.take');
  expect([topicsOf(game), game.offers(E)]).toEqual([['karama'], []]);
  expect(game.passWindows().hand(E)).toEqual(['lasgun']);
});

test('SEC-5 CHO-13 CHOAM is asked whatever it holds, but only if Kull Wahad is in the game', () => {
  const [holding, bluffing] = (['kull-wahad', 'shield'] as const).map((card) =>
    table({ emperor: ['karama'], choam: [card] }).play(E, 'karama.take'),
  );
  for (const viewer of [E, null] as const) {
    expect([holding?.view(viewer), holding?.story(viewer)]).toEqual([bluffing?.view(viewer), bluffing?.story(viewer)]);
  }
  const game = table({ emperor: ['karama'], choam: ['shield'] }, { modules: [] }).play(E, 'karama.take');
  expect(game.state.treacheryDiscards).toEqual(['karama']);
});

test('CHO-18 a special power is stopped unspent', () => {
  const game = table({ emperor: ['karama'] }, { phase: 'revival', forces: { emperor: { tanks: 3 } } });
  game.play(E, 'emperor.special').react(C).refused(E, {}, 'emperor.special');
  expect([game.forces(E, 'tanks'), game.hand(E)]).toEqual([3, ['karama']]);
  expect(game.view().notes.map(({ topic }) => topic)).not.toContain('special-karama');
});

test('CHO-18 TLE-37 the revival that the Tleilaxu meant to stop goes through', () => {
  const game = table(
    { tleilaxu: ['karama'] },
    { factions: [E, 'tleilaxu', C], phase: 'revival', forces: { emperor: { tanks: 1 } } },
  );
  game.answer(E).react('tleilaxu', { play: 'tleilaxu.special' }).react(C).passWindows();
  expect([game.forces(E, 'tanks'), game.hand('tleilaxu')]).toEqual([0, ['karama']]);
});

test('CHO-18 BEN-10 a stand-in is stopped too, and stays in hand', () => {
  const game = table({ [BG]: ['kulon'] }, { factions: [BG, H, C] })
    .play(BG, 'karama.take')
    .react(C);
  game.refused(BG, {}, 'karama.take');
  expect(game.hand(BG)).toEqual(['kulon']);
});

test('CHO-18 the card being played cannot cancel Kull Wahad', () => {
  const game = table({ emperor: ['karama', 'shield'] })
    .play(E, 'karama.take')
    .react(C);
  expect([topicsOf(game), game.quote(E).confirm]).toEqual([['choam.kull-wahad'], null]);
});

test.each([E, H] as const)('CHO-18 CHO-36 a different Karama, of %s, cancels it', (seat) => {
  const hands: Position['hands'] =
    seat === E ? { emperor: ['karama', 'karama'] } : { emperor: ['karama'], harkonnen: ['karama'] };
  const game = stop(table(hands).play(E, 'karama.take').react(C), seat, 'kull-wahad').passWindows();
  expect([game.hand(E), game.hand(C), game.state.treacheryDiscards]).toEqual([
    ['lasgun'],
    ['kull-wahad'],
    ['karama', 'karama'],
  ]);
});

test('CHO-17 it stops a Karama aimed at another Worthless power', () => {
  const game = table(
    { emperor: ['karama'], choam: ['kull-wahad', 'kulon'] },
    { factions: [C, E], phase: 'shipment', forces: { choam: { 'red-chasm:7': 1 } } },
  );
  stop(game.pass(C).play(C, 'choam.kulon'), E, 'kulon').react(C);
  expect([game.hand(C), game.hand(E)]).toEqual([[], ['karama']]);
  expect(game.options(C, 'to')).toContain('shield-wall:8');
});

test('CHO-19 a winner who can pay in spice does', () => {
  const game = table({ emperor: ['karama'] })
    .answer(E, { amount: 6 })
    .pass(H, C)
    .react(E, { play: 'karama-pays' })
    .react(C)
    .passWindows();
  expect([game.hand(E), game.spice(E)]).toEqual([['karama', 'lasgun'], 4]);
});

test('CHO-19 otherwise the bidding restarts, and the winner may bid only what it can pay', () => {
  const game = table({ emperor: ['karama'] })
    .answer(E, { amount: 15, backing: 'karama' })
    .pass(H, C);
  game.passWindows('karama').react(C).passWindows();
  expect([game.waitingOn, game.hand(E), game.view().auction?.bid]).toEqual([[E], ['karama'], null]);
  expect(game.options(E, 'amount').at(-1)).toBe(10);
});

test('CHO-19 KAR-9 a spare Karama may defend the one that pays', () => {
  const game = table({ emperor: ['karama', 'karama'] })
    .answer(E, { amount: 15, backing: 'karama' })
    .pass(H, C);
  stop(game.passWindows('karama').react(C), E, 'kull-wahad').passWindows();
  expect([game.hand(E), game.spice(E)]).toEqual([['lasgun'], 10]);
});

test('CHO-17 KAR-10 a shipper whose Karama is stopped chooses afresh', () => {
  const game = table({ emperor: ['karama'] }, { phase: 'shipment' });
  game
    .answer(E, { backing: 'karama', to: 'arrakeen:10', forces: from('reserves', 8) })
    .passWindows('karama')
    .react(C)
    .passWindows();
  expect([game.waitingFor, game.waitingOn, game.spice(E), game.hand(E)]).toEqual([
    'shipment.ship',
    [E],
    10,
    ['karama'],
  ]);
});

test('CHO-18 HAR-11 a victim that spends its last card against Kull Wahad has none to lose', () => {
  const game = table({ harkonnen: ['karama'], emperor: ['karama'] }).play(H, 'harkonnen.special', {
    victim: E,
    count: 1,
  });
  stop(game.react(C), E, 'kull-wahad');
  expect([game.hand(H), game.hand(E), game.waitingFor]).toEqual([[], [], 'auction.bid']);
});
