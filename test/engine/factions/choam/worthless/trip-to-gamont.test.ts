import { expect, test } from 'vitest';
import { type Position, scenario } from '../../../scenario.ts';
import { withNoField } from '../../richese/no-field/tables.ts';
import { C, stop } from './tables.ts';

const E = 'emperor';
const BG = 'bene-gesserit';
const TRIP = 'choam.trip-to-gamont';
const WINNING = { emperor: { 'arrakeen:10': 1, 'carthag:11': 2, 'tueks-sietch:5': 2 } };

const table = (more: Partial<Position>) =>
  scenario({
    rules: 'advanced',
    factions: [E, BG, C],
    phase: 'mentat',
    hands: { choam: ['trip-to-gamont'] },
    ...more,
  }).passWindows();

test('CHO-23 CHOAM picks the sector and type of one force of another faction', () => {
  const game = table({
    forces: { emperor: { 'old-gap:9': 1, 'old-gap:10': { ordinary: 2, sardaukar: 2 } }, choam: { 'carthag:11': 1 } },
  });
  expect(game.options(C, 'faction', {}, TRIP)).toEqual([E]);
  game.play(C, TRIP, { from: 'old-gap:10', kind: 'sardaukar' });
  expect([game.troops(E, 'old-gap:10'), game.troops(E, 'reserves')]).toEqual([
    { ordinary: 2, sardaukar: 1 },
    { ordinary: 12, sardaukar: 4 },
  ]);
  expect(game.hand(C)).toEqual([]);
});

test('CHO-24 VIC-8 it comes before the victory check', () => {
  expect(table({ forces: WINNING }).ready().state.result?.winners).toEqual([E]);
  expect(table({ forces: WINNING }).play(C, TRIP, { from: 'arrakeen:10' }).ready().state.result).toBeNull();
});

test('CHO-24 it reaches an advisor under the storm', () => {
  const game = table({ storm: 10, forces: { emperor: { 'arrakeen:10': 1 }, [BG]: { 'arrakeen:10': { advisor: 2 } } } });
  game.play(C, TRIP, { faction: BG, from: 'arrakeen:10' });
  expect([game.troops(BG, 'arrakeen'), game.troops(BG, 'reserves')]).toEqual([{ advisor: 1 }, { ordinary: 19 }]);
});

test('CHO-36 CHO-37 with Trip to Gamont stopped, the victory stands', () => {
  const game = table({ forces: WINNING, hands: { choam: ['trip-to-gamont'], emperor: ['karama'] }, windows: true });
  stop(game.play(C, TRIP, { from: 'arrakeen:10' }), E, 'trip-to-gamont').refused(C, { from: 'arrakeen:10' }, TRIP);
  expect([game.ready().passWindows().state.result?.winners, game.hand(C)]).toEqual([[E], ['trip-to-gamont']]);
});

test.each([
  { value: 5, beside: 0, left: 4 },
  { value: 0, beside: 2, left: 1 },
  { value: 0, beside: 0, left: 0 },
])('RIC-31 a $value token beside $beside forces is revealed, and $left are left', ({ value, beside, left }) => {
  const game = table({
    factions: ['richese', C],
    forces: { richese: { 'carthag:11': beside } },
    arrange: withNoField(value, 'carthag:11'),
  });
  game.play(C, TRIP, beside > 0 ? { kind: 'no-field' } : {});
  expect([game.troops('richese', 'carthag'), game.hand(C)]).toEqual([left > 0 ? { ordinary: left } : {}, []]);
  expect(game.forces('richese', 'reserves')).toBe(20 - left);
});

test('RIC-31 aimed at a force beside the token, it reveals nothing', () => {
  const game = table({
    factions: ['richese', C],
    forces: { richese: { 'carthag:11': 1 } },
    arrange: withNoField(3, 'carthag:11'),
  });
  expect(game.play(C, TRIP, { kind: 'ordinary' }).troops('richese', 'carthag')).toEqual({ 'no-field': 1 });
});
