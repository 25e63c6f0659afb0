import { describe, expect, test } from 'vitest';
import { kwisatz } from '../../../../engine/factions/atreides/kwisatz-haderach.ts';
import { leadersOf } from '../../../../shared/leaders.ts';
import type { Position } from '../../scenario.ts';
import { cancel } from '../karama.ts';
import { A, bargain, E, finish, H, purses, revive, some, T, tanks } from './tanks.ts';

const ASK = 'tleilaxu.ask-leader';
const ACCEPT = 'tleilaxu.accept-price';
const RAISE = 'tleilaxu.raise-limits';
const FAVOUR = 'tleilaxu.favour-ally';
const thufir = 'thufir-hawat';

describe.each(['basic', 'advanced'] as const)('%s', (rules) => {
  const table = (more: Partial<Position> = {}) => tanks({ rules, ...more });
  const watched = (more: Partial<Position> = {}) => table({ hands: { harkonnen: ['karama'] }, windows: true, ...more });

  test('TLE-EX1 TLE-16 TLE-20 seven of their own forces, and five for the raised Atreides', () => {
    const game = revive(table(), T, 7);
    expect([game.spice(T), game.forces(T, 'tanks')]).toEqual([6, 1]);
    game.refused(A, some(4), 'revival.forces');
    game.refused(T, { factions: [T] }, RAISE);
    game.play(T, RAISE, { factions: [A] });
    game.refused(A, some(6), 'revival.forces');
    game.refused(H, some(4), 'revival.forces');
    expect(purses(revive(game, A, 5), T, A)).toEqual([13, 4]);
    expect(game.story()).toContainEqual(expect.stringContaining('raises the revival limit to 5'));
  });

  test('TLE-4 TLE-16 TLE-25 any number of own leaders, each halved by itself, Zoal for 2', () => {
    const game = table({ dead: ['zoal', 'zoal', 'master-zaaf', 'blin'] });
    const left = ['zoal', 'master-zaaf', 'blin'].map((leader) => game.play(T, 'revival.leader', { leader }).spice(T));
    expect([left, game.isAlive('zoal')]).toEqual([[8, 6, 5], true]);
  });

  test('TLE-17 a leader is paid for to the Tleilaxu', () => {
    const game = table({ dead: [...leadersOf(A)] }).play(A, 'revival.leader', { leader: thufir });
    expect(purses(game, T, A)).toEqual([15, 5]);
  });

  test("TLE-17 TLE-20 the Emperor's extra revivals come on top, and pay the Tleilaxu", () => {
    const game = revive(table({ allies: [[E, A]] }).play(T, RAISE, { factions: [A] }), A, 5);
    game.play(E, 'emperor.ally-revival', some(3));
    expect([game.forces(A, 'tanks'), ...purses(game, T, A, E)]).toEqual([0, 23, 4, 4]);
  });

  test('TLE-18 one spice for each faction that revives free, however many requests it makes', () => {
    const game = table();
    expect(([A, A, H, T, T] as const).map((seat) => revive(game, seat, 1).spice(T))).toEqual([11, 11, 12, 13, 13]);
  });

  test.each([A, T] as const)('TLE-19 the Ghola card of %s pays 1 in any phase', (seat) => {
    const game = table({ phase: 'shipment', hands: { [seat]: ['tleilaxu-ghola'] } });
    expect(game.play(seat, 'tleilaxu-ghola', { revive: 'forces', ...some(5) }).spice(T)).toBe(11);
  });

  test('TLE-38 the Ghola card uses no allowance, and returns only own pieces', () => {
    const position = { hands: { atreides: ['tleilaxu-ghola'] }, dead: [thufir, 'caid'] } satisfies Partial<Position>;
    const game = table(position);
    game.refused(A, { revive: 'caid' }, 'tleilaxu-ghola');
    game.refused(A, { revive: 'forces', ...some(6) }, 'tleilaxu-ghola');
    revive(game.play(A, 'tleilaxu-ghola', { revive: 'forces', ...some(5) }), A, 3);
    expect([game.forces(A, 'tanks'), game.spice(A)]).toEqual([0, 8]);
    expect(table(position).play(A, 'tleilaxu-ghola', { revive: thufir }).isAlive(thufir)).toBe(true);
  });

  test('TLE-21 Fremen buy up to their current limit', () => {
    const game = table({ factions: [T, 'fremen'], forces: { fremen: { tanks: 8 } } });
    game.refused('fremen', some(4), 'revival.forces');
    revive(game.play(T, RAISE, { factions: ['fremen'] }), 'fremen', 5);
    expect(purses(game, T, 'fremen')).toEqual([15, 6]);
  });

  test.each([0, 7])('TLE-22 a leader bought for %i is the one leader of the turn', (price) => {
    const game = bargain(table({ dead: [thufir, thufir, 'duncan-idaho'] }), A, thufir, price).play(A, ACCEPT);
    expect([game.isAlive(thufir), ...purses(game, T, A)]).toEqual([true, 10 + price, 10 - price]);
    game.refused(A, { leader: 'duncan-idaho' }, ASK);
  });

  test('TLE-22 no bargain after a refusal, beyond its means, or once normal revival is open', () => {
    const game = table({ dead: [thufir, ...leadersOf(E)] }).play(A, ASK, { leader: thufir });
    game.refused(A, {}, ACCEPT);
    game.play(T, 'tleilaxu.name-price', { request: `${A}:${thufir}`, reply: 'refuse' }).refused(A, {}, ACCEPT);
    expect(bargain(game, A, thufir, 11).refused(A, {}, ACCEPT).rule).toBe('TLE-22');
    game.refused(E, { leader: 'caid' }, ASK);
  });

  test('TLE-23 the talks are private, and the ally discount does not touch the price', () => {
    const game = table({ dead: [thufir], allies: [[T, A]] }).play(T, FAVOUR);
    const outside = () => [game.view(), game.view(H), game.story(), game.story(H)];
    const before = outside();
    bargain(game, A, thufir, 7);
    expect(outside()).toEqual(before);
    expect(game.play(A, ACCEPT).spice(A)).toBe(3);
    expect(([T, A, H, null] as const).map((seat) => game.story(seat).join().includes('7 spice'))).toEqual([
      true,
      true,
      false,
      false,
    ]);
  });

  test('TLE-23 an offer lapses with the phase', () => {
    const game = finish(bargain(table({ dead: [thufir] }), A, thufir, 1));
    game.refused(A, {}, ACCEPT);
    expect(game.state.slices.negotiation?.pleas).toEqual([]);
  });

  test('TLE-22 TLE-38 a leader that the Ghola card returns in mid-bargain is not paid for', () => {
    const game = watched({ dead: [thufir], hands: { atreides: ['tleilaxu-ghola'], harkonnen: ['karama'] } });
    bargain(game, A, thufir, 7).play(A, ACCEPT).play(A, 'tleilaxu-ghola', { revive: thufir }).passWindows();
    expect([game.isAlive(thufir), ...purses(game, T, A)]).toEqual([true, 11, 10]);
  });

  test('TLE-24 TLE-25 a favoured ally pays half, rounded once for a request', () => {
    const game = table({
      factions: [T, 'ixians'],
      allies: [[T, 'ixians']],
      forces: { ixians: { tanks: { cyborg: 3 } } },
      dead: [...leadersOf('ixians')],
    });
    const cyborgs = { forces: { 'tanks/cyborg': 3 } };
    game.play(T, FAVOUR).play('ixians', 'revival.forces', cyborgs);
    expect(purses(game, T, 'ixians')).toEqual([14, 7]);
    expect(purses(game.play('ixians', 'revival.leader', { leader: 'ctair-pilru' }), T, 'ixians')).toEqual([17, 4]);
  });

  test('TLE-24 there is no discount unless granted, and none without an ally', () => {
    expect(revive(table({ allies: [[T, A]] }), A, 3).spice(A)).toBe(8);
    table().refused(T, {}, FAVOUR);
  });

  test('TLE-43 limits: the Tleilaxu and those they raised are held to 3 for the phase', () => {
    const game = watched()
      .play(T, RAISE, { factions: [A] })
      .passWindows();
    cancel(revive(game, T, 6), H, 'tleilaxu.limits');
    expect([game.forces(T, 'tanks'), game.spice(T)]).toEqual([8, 10]);
    for (const seat of [T, A] as const) game.refused(seat, some(4), 'revival.forces');
    game.refused(T, { factions: [E] }, RAISE);
    expect(revive(game, T, 3).passWindows().forces(T, 'tanks')).toBe(5);
  });

  test('TLE-43 own half price: full price for the phase, chosen anew', () => {
    const game = cancel(revive(watched({ dead: ['zoal'] }), T, 5), H, 'tleilaxu.half-price');
    expect(game.forces(T, 'tanks')).toBe(8);
    expect(revive(game, T, 4).passWindows().spice(T)).toBe(7);
    expect(game.play(T, 'revival.leader', { leader: 'zoal' }).passWindows().spice(T)).toBe(4);
  });

  test("TLE-43 ally's half price: full price, chosen anew though it had said it was ready", () => {
    const game = watched({ allies: [[T, A]] }).play(T, FAVOUR);
    cancel(game.answer(A, some(3)), H, 'tleilaxu.ally-half-price');
    expect(purses(game.answer(A, some(3)).passWindows(), T, A)).toEqual([13, 8]);
  });

  test('TLE-43 income: that revival happens and pays the bank, and the next pays the Tleilaxu', () => {
    const game = cancel(revive(watched(), A, 3), H, 'tleilaxu.income');
    expect([game.forces(A, 'tanks'), ...purses(game, T, A)]).toEqual([5, 10, 8]);
    expect(revive(game, E, 2).passWindows().spice(T)).toBe(13);
  });

  test('TLE-43 a negotiated leader stays dead, unpaid, and another may be asked for', () => {
    const game = bargain(watched({ dead: [thufir, 'duncan-idaho'] }), A, thufir, 4).play(A, ACCEPT);
    game.react(H, { play: `cancel:tleilaxu.early-leader:${thufir}` }).passWindows();
    expect([game.isAlive(thufir), ...purses(game, T, A)]).toEqual([false, 10, 10]);
    expect(game.options(A, 'leader', {}, ASK)).toEqual(['duncan-idaho']);
  });

  test('TLE-43 an early leader of their own stays dead, unpaid', () => {
    const game = watched({ dead: ['zoal', 'blin'] }).play(T, 'revival.leader', { leader: 'zoal' });
    game.react(H, { play: 'cancel:tleilaxu.early-leader:zoal' }).passWindows();
    expect([game.spice(T), game.options(T, 'leader', {}, 'revival.leader')]).toEqual([10, ['blin']]);
  });
});

test('TLE-22 TLE-26 the Kwisatz Haderach can be bought back, but is no ghola', () => {
  const game = tanks({
    dead: ['blin', 'caid'],
    arrange: (state) => Object.assign(kwisatz(state), { alive: false, deaths: 1 }),
  });
  expect(game.options(T, 'leader', {}, 'tleilaxu.ghola')).toEqual(['caid']);
  bargain(game, A, 'kwisatz-haderach', 3).play(A, ACCEPT);
  expect([game.state.slices.kwisatzHaderach?.alive, game.spice(A)]).toEqual([true, 7]);
});
