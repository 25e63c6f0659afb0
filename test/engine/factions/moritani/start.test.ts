import { expect, test } from 'vitest';
import { LEADERS, leadersOf } from '../../../../shared/leaders.ts';
import { from, newGame, scenario } from '../../scenario.ts';

function placing(factions, rules = 'basic') {
  const game = newGame({ factions, rules });
  for (const seat of game.waitingOn) game.answer(seat, { traitor: game.options(seat, 'traitor')[0] });
  return game;
}

test('MOR-1 Moritani places 6 forces last, in a territory with no forces, and has 12 spice and 6 Terror tokens', () => {
  const game = placing(['moritani', 'atreides']);
  expect(game.refused('moritani', { to: 'arrakeen:10' }).rule).toBe('MOR-1');
  game.answer('moritani', { to: 'carthag:11' });
  expect([game.forces('moritani', 'carthag'), game.forces('moritani', 'reserves'), game.spice('moritani')]).toEqual([
    6, 14, 12,
  ]);
  expect(game.view().notes.find(({ topic }) => topic === 'terror').facts.count).toBe(6);
  expect(game.view().factions[0].handLimit).toBe(4);
});

test('MOR-1 Moritani revives 2 forces free', () => {
  const game = scenario({ factions: ['moritani', 'guild'], phase: 'revival', forces: { moritani: { tanks: 5 } } });
  expect(game.quote('moritani', { forces: from('tanks', 3) }).cost).toBe(2);
});

test('MOR-2 advisors fill a territory in every sector, and the Hidden Mobile Stronghold is no choice', () => {
  const game = newGame({ factions: ['moritani', 'bene-gesserit', 'ixians'], rules: 'advanced' });
  game.answer('bene-gesserit', { faction: 'ixians', turn: 3 });
  for (const seat of game.waitingOn) game.answer(seat, { traitor: game.options(seat, 'traitor')[0] });
  game.answer('bene-gesserit', { to: 'old-gap:10' });
  const options = game.options('moritani', 'to');
  expect(options.filter((id) => /^(old-gap|hidden)/.test(id))).toEqual([]);
  expect(options).toContain('arrakeen:10');
});

test('MOR-3 the leaders are of strength 5, 4, 4, 2 and 1', () => {
  expect(leadersOf('moritani').map((id) => [LEADERS[id].name, LEADERS[id].strength])).toEqual([
    ['Lupino Ord', 5],
    ['Grieu Kronos', 4],
    ['Hiih Resser', 4],
    ['Trin Kronos', 2],
    ['Vando Terboli', 1],
  ]);
});
