import { expect, test } from 'vitest';
import { type Position, scenario } from '../../../scenario.ts';
import { C, move, stop } from './tables.ts';

const KULON = 'choam.kulon';
const TWO_AWAY = move('red-chasm:7', 'shield-wall:8', 2);

const table = (more: Partial<Position> = {}) =>
  scenario({
    factions: [C, 'richese'],
    phase: 'shipment',
    hands: { choam: ['kulon'] },
    forces: { choam: { 'red-chasm:7': 4 }, richese: { 'red-chasm:7': 2 } },
    ...more,
  })
    .passWindows()
    .pass(C);

test('CHO-20 Kulon adds a territory to its own range, and grants no extra move', () => {
  const game = table();
  game.refused(C, TWO_AWAY);
  game.play(C, KULON).refused(C, move('red-chasm:7', 'imperial-basin:9', 2));
  expect([game.answer(C, TWO_AWAY).forces(C, 'shield-wall'), game.waitingOn]).toEqual([2, ['richese']]);
  game.pass('richese').refused('richese', TWO_AWAY);
});

test('CHO-20 it is not for after the move, nor for the turn of another', () => {
  const game = table().answer(C, { ...move('red-chasm:7', 'pasty-mesa:7', 1), stay: ['yes'] });
  game.refused(C, {}, KULON);
  game.pass(C).pass('richese').refused(C, {}, KULON);
});

test('CHO-21 it holds for a Hajr move too', () => {
  const game = table({ hands: { choam: ['kulon', 'hajr'] } })
    .play(C, KULON)
    .play(C, 'hajr');
  expect(game.answer(C, TWO_AWAY).answer(C, TWO_AWAY).forces(C, 'shield-wall')).toBe(4);
});

test.each(['a city', 'the card'])('CHO-21 RCC-13 with ornithopters from %s, 3 becomes 4', (source) => {
  const forces = { choam: { 'red-chasm:7': 4, ...(source === 'a city' && { 'arrakeen:10': 1 }) } };
  const game = table({ hands: { choam: ['kulon', 'ornithopter'] }, forces });
  if (source === 'the card') game.play(C, 'ornithopter', { use: 'far' });
  const fourAway = move('red-chasm:7', 'carthag:11', 4);
  game.refused(C, fourAway);
  expect(game.play(C, KULON).answer(C, fourAway).forces(C, 'carthag')).toBe(4);
});

test('CHO-36 CHO-37 with Kulon stopped, the range is as before', () => {
  const game = table({ hands: { choam: ['kulon'], richese: ['karama'] }, windows: true }).play(C, KULON);
  stop(game, 'richese', 'kulon').refused(C, TWO_AWAY);
  game.refused(C, {}, KULON);
  expect(game.hand(C)).toEqual(['kulon']);
});
