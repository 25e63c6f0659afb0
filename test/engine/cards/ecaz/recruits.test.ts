import { expect, test } from 'vitest';
import { startingDeck } from '../../../../engine/core/treachery.ts';
import { gameOf } from '../../../../engine/games.ts';
import { from, newGame, type Position, scenario } from '../../scenario.ts';

const revive = (count: number) => ({ forces: from('tanks', count) });
const revival = (more: Partial<Position> = {}) =>
  scenario({
    factions: ['atreides', 'guild', 'fremen'],
    modules: ['ecaz-cards'],
    phase: 'revival',
    forces: { atreides: { tanks: 10 }, guild: { tanks: 10 } },
    hands: { guild: ['recruits'] },
    ...more,
  });

test('REC-1 the variant adds one of each card', () => {
  const deck = startingDeck(gameOf(newGame({ factions: ['guild', 'emperor'], modules: ['ecaz-cards'] }).state));
  expect(deck).toHaveLength(36);
  expect(deck).toEqual(expect.arrayContaining(['recruits', 'reinforcements', 'harass-and-withdraw']));
});

test('REC-2 REC-3 REC-4 it doubles free revivals up to a limit of 7, at the usual price', () => {
  const game = revival().play('guild', 'recruits');
  game.refused('atreides', revive(8));
  game.answer('atreides', revive(7)).answer('guild', revive(3));
  expect([game.spice('atreides'), game.spice('guild'), game.hand('guild')]).toEqual([4, 8, []]);
  expect(revival({ phase: 'bidding' }).offers('guild')).not.toContain('recruits');
});

test('REC-5 REC-EX1 earlier revivals count, and nothing is refunded', () => {
  const game = revival().answer('atreides', revive(3)).play('guild', 'recruits');
  game.refused('atreides', revive(5));
  expect([game.answer('atreides', revive(4)).spice('atreides'), game.forces('atreides', 'tanks')]).toEqual([4, 3]);
});

test("REC-6 the Fremen ally's 3 becomes 6", () => {
  const game = revival({ allies: [['fremen', 'atreides']] })
    .answer('fremen')
    .play('guild', 'recruits');
  expect(game.answer('atreides', revive(7)).spice('atreides')).toBe(8);
});

test('REC-4 still only one Sardaukar returns', () => {
  const game = revival({
    rules: 'advanced',
    factions: ['emperor', 'guild'],
    forces: { emperor: { tanks: { sardaukar: 3 } } },
  });
  game.play('guild', 'recruits').refused('emperor', { forces: from('tanks', { sardaukar: 2 }) });
  expect(game.answer('emperor', { forces: from('tanks', { sardaukar: 1 }) }).forces('emperor', 'tanks')).toBe(2);
});

test('REC-7 the Tleilaxu stay unlimited', () => {
  const game = revival({ factions: ['tleilaxu', 'guild'], forces: { tleilaxu: { tanks: 10 } } });
  expect(game.play('guild', 'recruits').answer('tleilaxu', revive(9)).forces('tleilaxu', 'tanks')).toBe(1);
});
