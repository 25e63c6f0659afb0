import { expect, test } from 'vitest';
import { from, type Position, scenario } from '../../../scenario.ts';
import { C, move, stop, topicsOf } from './tables.ts';

const E = 'emperor';
const BALISET = 'choam.baliset';
const INTO_CITY = move('old-gap:10', 'arrakeen:10', 3);

const table = (more: Partial<Position> = {}) =>
  scenario({
    factions: [E, 'harkonnen', C],
    phase: 'shipment',
    hands: { choam: ['baliset'] },
    forces: { emperor: { 'old-gap:10': 3 }, harkonnen: { 'old-gap:10': 1 }, choam: { 'arrakeen:10': 2 } },
    windows: true,
    ...more,
  }).passWindows();

test('CHO-13 CHO-14 in advance, Baliset bars one faction from moving in, but not from shipping', () => {
  const game = table();
  expect(game.options(C, 'territory', { faction: E }, BALISET)).toEqual(['arrakeen']);
  game.play(C, BALISET, { faction: E });
  expect([game.hand(C), game.spice(C), game.state.treacheryDiscards]).toEqual([[], 10, ['baliset']]);
  expect(game.view().notes.map(({ topic }) => topic)).toContain('baliset');
  game.answer(E, { to: 'arrakeen:10', forces: from('reserves', 1) });
  expect([game.forces(E, 'arrakeen'), game.refused(E, INTO_CITY).rule]).toEqual([1, 'CHO-14']);
});

test('CHO-14 another faction still moves in', () => {
  const game = table().play(C, BALISET, { faction: E }).pass(E).pass(E).pass('harkonnen');
  expect(game.answer('harkonnen', move('old-gap:10', 'arrakeen:10', 1)).forces('harkonnen', 'arrakeen')).toBe(1);
});

test('CHO-13 no other faction has the power', () => {
  expect(table({ hands: { emperor: ['baliset'] } }).offers(E)).not.toContain(BALISET);
});

test('CHO-14 CHO-15 a declared move that is stopped is unspent, and the bar outlasts it', () => {
  const game = table({ hands: { choam: ['baliset'], emperor: ['hajr'] } })
    .pass(E)
    .answer(E, INTO_CITY)
    .react(C)
    .passWindows();
  expect([game.forces(E, 'old-gap'), game.waitingFor]).toEqual([3, 'shipment.move']);
  game.play(E, 'hajr').answer(E, move('old-gap:10', 'broken-land:11', 1));
  expect(game.refused(E, move('old-gap:10', 'arrakeen:10', 2)).rule).toBe('CHO-14');
});

test('CHO-15 it bars passing through, and CHOAM is asked only if there is no way round', () => {
  const forces = { emperor: { 'carthag:11': 3 }, choam: { 'imperial-basin:10': 1 } };
  const round = table({ forces })
    .pass(E)
    .answer(E, move('carthag:11', 'old-gap:11', 3));
  expect(round.forces(E, 'old-gap')).toBe(3);
  const far = move('carthag:11', 'pasty-mesa:8', 3);
  const game = table({ forces }).pass(E).answer(E, far).react(C);
  expect(game.options(E, 'to', { from: 'carthag' })).not.toContain(far.to);
  expect(table({ forces }).pass(E).answer(E, far).passWindows().forces(E, 'pasty-mesa')).toBe(3);
});

test('CHO-14 forces already there may change sector or leave', () => {
  const forces = { emperor: { 'old-gap:10': 3 }, choam: { 'old-gap:9': 1 } };
  const game = table({ forces }).play(C, BALISET, { faction: E }).pass(E);
  expect(game.options(E, 'to', { from: 'old-gap' })).toEqual(expect.arrayContaining(['old-gap:9', 'arrakeen:10']));
});

test('SEC-5 CHO-14 the move waits for CHOAM whatever its card is, and shows nothing', () => {
  const [holding, bluffing] = (['baliset', 'shield'] as const).map((card) =>
    table({ hands: { choam: [card] } })
      .pass(E)
      .answer(E, INTO_CITY),
  );
  expect(holding && topicsOf(holding)).toEqual(['move']);
  for (const viewer of [E, null] as const) {
    expect([holding?.view(viewer), holding?.story(viewer)]).toEqual([bluffing?.view(viewer), bluffing?.story(viewer)]);
  }
});

test('CHO-36 CHO-37 Karama stops it: the card stays, is not offered again, and others still work', () => {
  const game = table({ hands: { choam: ['baliset', 'kulon'], emperor: ['karama'] } })
    .pass(E)
    .answer(E, INTO_CITY)
    .react(C);
  stop(game, E, 'baliset');
  expect([game.forces(E, 'arrakeen'), game.hand(C), game.hand(E)]).toEqual([3, ['baliset', 'kulon'], []]);
  expect(game.offers(C)).not.toContain(BALISET);
  expect(game.pass('harkonnen').pass('harkonnen').pass(C).offers(C)).toContain('choam.kulon');
});
