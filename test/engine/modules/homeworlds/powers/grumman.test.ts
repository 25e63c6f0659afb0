import { expect, test } from 'vitest';
import type { Game } from '../../../../../engine/kernel/game.ts';
import type { FactionId } from '../../../../../shared/factions.ts';
import { swappedBefore } from '../../../cards/richese/piles.ts';
import { layTerror, terrorOn, trap } from '../../../factions/moritani/terror.ts';
import { playTo } from '../../../play-on.ts';
import { from, type Position } from '../../../scenario.ts';
import { uses, withWorlds } from './worlds.ts';

const M = 'moritani';
const E = 'emperor';
const ADD = { token: 'sabotage', to: 'carthag' };
const modules: Position['modules'] = ['homeworlds'];

const collection = (more: Partial<Position> = {}) =>
  withWorlds({
    factions: [M, E],
    phase: 'collection',
    arrange: (game) => layTerror(game, { carthag: 'robbery' }),
    ...more,
  });

test('HOM-72 high Grumman adds a token to a stronghold that has one, once, for 4 spice', () => {
  const game = collection();
  expect(game.options(M, 'to', { token: 'sabotage' })).toEqual(['carthag']);
  expect(swappedBefore(game, M, ADD)).toContain('terror');
  game.answer(M, ADD);
  expect([game.spice(M), game.waitingFor]).toEqual([14, 'test.halt']);
  expect(terrorOn(game, M)).toEqual([
    ['carthag', 'robbery'],
    ['carthag', 'sabotage'],
  ]);
  for (const viewer of [E, null] as const)
    expect(JSON.stringify([game.view(viewer), game.story(viewer)])).not.toMatch(/sabotage|robbery/i);
});

test('HOM-72 declining earns nothing, and nobody is asked with Grumman low or no token placed', () => {
  expect(collection().pass().spice(M)).toBe(10);
  expect(collection({ forces: { moritani: { tanks: 13 } } }).waitingFor).toBe('test.halt');
  expect(collection({ arrange: undefined }).waitingFor).toBe('test.halt');
});

test('HOM-72 HOM-75 a token taken back is unseen, and can be placed in the Mentat Pause', () => {
  const game = collection({ through: 'mentat' }).answer(M, { token: 'robbery' });
  expect([game.spice(M), terrorOn(game), game.story(E).join()]).toEqual([
    14,
    [],
    expect.not.stringContaining('Robbery'),
  ]);
  expect(terrorOn(game.answer(M, { token: 'robbery', to: 'arrakeen' }), M)).toEqual([['arrakeen', 'robbery']]);
});

const enter = (count: number, more: Partial<Position>) =>
  trap('robbery', { modules, ...more }).answer(E, { to: 'carthag:11', forces: from('kaitain', count) });
const occupiedBy = (faction: FactionId): Partial<Position> => ({
  occupiers: { grumman: faction },
  forces: { [faction]: { grumman: 1 } },
});
const stack = (game: Game) => layTerror(game, { carthag: 'extortion' });

test('HOM-75 an entry reveals one token of a stack, which Moritani picks', () => {
  const game = enter(3, { arrange: stack });
  expect(game.options(M, 'token')).toEqual(['robbery', 'extortion']);
  game.answer(M, { token: 'extortion', play: 'reveal' });
  expect([terrorOn(game, M), game.waitingOn]).toEqual([[['carthag', 'robbery']], [E]]);
});

test('HOM-75 MOR-18 the picked token is the one that a refused alliance reveals, or that is moved', () => {
  const game = enter(3, { arrange: stack }).answer(M, { token: 'extortion', play: 'ally' });
  expect(terrorOn(game.pass(E), M)).toEqual([['carthag', 'robbery']]);
  const moved = playTo(trap('robbery', { modules, phase: 'mentat', arrange: stack }), 'moritani.place-terror');
  expect(terrorOn(moved.answer(M, { token: 'extortion', to: 'arrakeen' }), M)).toEqual([
    ['carthag', 'robbery'],
    ['arrakeen', 'extortion'],
  ]);
});

test('HOM-73 with Grumman low or occupied, Terror needs 3 forces to enter', () => {
  const low = { forces: { moritani: { tanks: 13 } } };
  const games = [enter(2, low), enter(2, { ...occupiedBy('harkonnen') }), enter(3, low), enter(1, {})];
  expect(games.map((game) => [game.waitingOn[0], uses(game, 'HOM-73')])).toEqual([
    [E, 1],
    [E, 1],
    [M, 0],
    [M, 0],
  ]);
});

test('HOM-74 Terror cannot strike the Occupier of Grumman or its ally', () => {
  const games = [
    enter(3, { ...occupiedBy(E) }),
    enter(3, { ...occupiedBy('harkonnen'), allies: [[E, 'harkonnen']] }),
    enter(3, { ...occupiedBy('harkonnen') }),
  ];
  expect(games.map((game) => [game.waitingOn[0], uses(game, 'HOM-74')])).toEqual([
    [E, 1],
    [E, 1],
    [M, 0],
  ]);
});
