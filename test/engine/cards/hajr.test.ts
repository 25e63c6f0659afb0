import { expect, test } from 'vitest';
import { from, scenario } from '../scenario.ts';

const table = () =>
  scenario({
    factions: ['emperor', 'harkonnen'],
    phase: 'shipment',
    hands: { emperor: ['hajr'] },
    forces: { emperor: { 'old-gap:10': 3, 'red-chasm:7': 2 }, harkonnen: { 'polar-sink': 1 } },
  });
const move = (space: string, to: string, count: number) => ({
  from: space.split(':')[0] ?? space,
  to,
  forces: from(space, count),
});

test('TRE-11 Hajr is played only on its own turn, after the shipment', () => {
  const game = table();
  expect(game.refused('emperor', {}, 'hajr').rule).toBe('TRE-11');
  expect(game.pass('emperor').offers('emperor')).toContain('hajr');
  game.pass('emperor').pass('harkonnen');
  expect(game.refused('emperor', {}, 'hajr').rule).toBe('TRE-11');
});

test('TRE-11 the same group moves again, with the ornithopters that its first move gained', () => {
  const game = table().pass('emperor').play('emperor', 'hajr');
  game.refused('emperor', move('old-gap:10', 'carthag:11', 3));
  game
    .answer('emperor', move('old-gap:10', 'arrakeen:10', 3))
    .answer('emperor', move('arrakeen:10', 'hagga-basin:12', 3));
  expect([game.forces('emperor', 'hagga-basin'), game.waitingOn]).toEqual([3, ['harkonnen']]);
  expect(game.state.treacheryDiscards).toEqual(['hajr']);
});

test('TRE-11 played after the first move, it moves another group within its own range', () => {
  const game = table().pass('emperor');
  game.answer('emperor', { ...move('old-gap:10', 'broken-land:11', 3), stay: ['yes'] });
  game.refused('emperor', move('red-chasm:7', 'pasty-mesa:7', 2));
  game.play('emperor', 'hajr').refused('emperor', move('red-chasm:7', 'shield-wall:8', 2));
  game.answer('emperor', move('red-chasm:7', 'pasty-mesa:7', 2));
  expect([game.forces('emperor', 'pasty-mesa'), game.waitingOn]).toEqual([2, ['harkonnen']]);
});
