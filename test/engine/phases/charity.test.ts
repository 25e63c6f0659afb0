import { expect, test } from 'vitest';
import { scenario } from '../scenario.ts';

function charity() {
  const spice = { emperor: 0, guild: 1, harkonnen: 2 };
  return scenario({ factions: ['emperor', 'guild', 'harkonnen'], phase: 'charity', spice });
}

test('CHA-1 a faction with 0 or 1 spice is made up to 2, and one with 2 gets nothing', () => {
  const game = charity();
  expect(game.refused('harkonnen').rule).toBe('CHA-1');
  game.answer('emperor').answer('guild').pass('harkonnen');
  expect([game.spice('emperor'), game.spice('guild'), game.spice('harkonnen')]).toEqual([2, 2, 2]);
});

test('CHA-1 charity is claimed once', () => {
  const game = charity();
  const claim = game.decisionOf('emperor');
  game.answer('emperor').refused('emperor', {}, claim);
  expect(game.pass().spice('emperor')).toBe(2);
  expect(game.waitingFor).toBe('test.halt');
});

test('CHA-1 a bribe not yet collected does not count as held', () => {
  const game = charity();
  game.play('harkonnen', 'deal.propose', { with: ['emperor'], terms: 'Peace', bribe: 'to-emperor', amount: 2 });
  game.play('emperor', 'deal.answer', { reply: 'accept' }).answer('emperor').answer('harkonnen').pass();
  expect([game.spice('emperor'), game.spice('harkonnen')]).toEqual([2, 2]);
});

test('CHA-2 claiming is optional, in any order, and public with its amount', () => {
  const game = charity();
  expect(game.view().waiting?.factions).toEqual(['emperor', 'guild', 'harkonnen']);
  game.answer('guild').pass();
  expect(game.spice('emperor')).toBe(0);
  expect(game.story().filter((line) => line.includes('receives'))).toEqual([
    'Spacing Guild receives 1 spice in CHOAM Charity.',
  ]);
});
