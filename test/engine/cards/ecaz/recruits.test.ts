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

test('REC-2 Karama gets no chance against it', () => {
  const game = revival({ hands: { guild: ['recruits'], atreides: ['karama'] }, windows: true });
  expect(game.play('guild', 'recruits').waitingFor).toBe('revival.ready');
});

test('REC-6 Tleilaxu Ghola is not doubled, and stays outside the 7', () => {
  const game = revival({
    forces: { atreides: { tanks: 14 } },
    hands: { guild: ['recruits'], atreides: ['tleilaxu-ghola'] },
  });
  game.play('guild', 'recruits').refused('atreides', { revive: 'forces', ...revive(6) }, 'tleilaxu-ghola');
  game.play('atreides', 'tleilaxu-ghola', { revive: 'forces', ...revive(5) }).answer('atreides', revive(7));
  expect(game.forces('atreides', 'tanks')).toBe(2);
});

test('REC-7 the Tleilaxu stay unlimited, or have 7 once Karama stops that', () => {
  const game = revival({
    factions: ['tleilaxu', 'guild'],
    forces: { tleilaxu: { tanks: 12 } },
    hands: { guild: ['recruits', 'karama'] },
    windows: true,
  });
  expect(game.play('guild', 'recruits').options('tleilaxu', 'forces').at(-1)).toBe(12);
  game.answer('tleilaxu', revive(12)).react('guild', { play: 'cancel:tleilaxu.limits' });
  expect(game.options('tleilaxu', 'forces').at(-1)).toBe(7);
});

test('REC-7 a ban on revival still holds', () => {
  const game = revival({
    rules: 'advanced',
    factions: ['tleilaxu', 'guild'],
    hands: { guild: ['recruits'], tleilaxu: ['karama'] },
  });
  game.play('tleilaxu', 'tleilaxu.special', { target: 'guild' }).play('guild', 'recruits');
  expect(game.refused('guild', revive(1), 'revival.forces').rule).toBe('TLE-30');
});
