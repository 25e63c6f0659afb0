import { expect, test } from 'vitest';
import { kwisatz } from '../../../../engine/factions/atreides/kwisatz-haderach.ts';
import { gameOf } from '../../../../engine/games.ts';
import { fight, outcome, seal } from '../../phases/duel.ts';
import { plan } from '../../scenario.ts';
import { battle, CHASM, pieces, REI } from './outcomes.ts';

test("REI-12 REI-10 it needs 3 of the user's own reserves, and says so", () => {
  const game = (tanks: number) =>
    battle([REI], {
      allies: [['emperor', 'fremen']],
      forces: { emperor: { [CHASM]: 7, tanks }, guild: { [CHASM]: 6 } },
    });
  const played = plan('caid', 0, { weapon: REI });
  expect(game(11).refused('emperor', played)).toMatchObject({
    rule: 'REI-12',
    reason: expect.stringContaining('you have 2'),
  });
  expect(pieces(fight(game(10), played, plan('master-bewt', 0)))).toEqual([7, 0, 13]);
});

test('REI-13 REI-14 the 2 counts though the leader dies, and costs no spice or force on the board', () => {
  const game = battle([], { hands: { emperor: [REI], guild: ['stunner'] } });
  fight(game, plan('caid', 1, { defense: REI }), plan('master-bewt', 0, { weapon: 'stunner' }));
  expect([outcome(game)?.winner, pieces(game), game.spice('emperor')]).toEqual(['emperor', [6, 10, 4], 13]);
});

test('REI-EX1 REI-17 REI-19 ordinary reserves go first, and Sardaukar make up the rest', () => {
  const game = battle([REI], {
    rules: 'advanced',
    forces: { emperor: { [CHASM]: 5, tanks: { ordinary: 8, sardaukar: 2 } }, guild: { [CHASM]: 6 } },
  });
  expect(JSON.stringify(game.quote('emperor'))).toMatch(/sends 2 [^"]*1 Sardaukar/);
  expect(JSON.stringify(game.quote('guild'))).not.toContain('Reinforcements');
  fight(game, plan('captain-aramsham', 3, { weapon: REI, support: 3 }), plan('staban-tuek', 4, { support: 4 }));
  expect(game.story().join()).toContain('10 to 9');
  expect([game.troops('emperor', 'tanks'), game.troops('emperor', 'reserves')]).toEqual([
    { ordinary: 13, sardaukar: 3 },
    { sardaukar: 2 },
  ]);
});

test('REI-18 REI-EX2 the 3 count toward the Kwisatz Haderach, even for a traitor caller', () => {
  const game = battle([], {
    rules: 'advanced',
    factions: ['atreides', 'guild'],
    forces: { atreides: { [CHASM]: 4 }, guild: { [CHASM]: 4 } },
    hands: { atreides: [REI] },
    traitors: { atreides: ['master-bewt'] },
    arrange: (table) => Object.assign(kwisatz(table), { losses: 4 }),
  }).pass('atreides');
  seal(game, plan('gurney-halleck', 1, { weapon: REI, support: 1 }), plan('master-bewt', 0, { support: 0 }));
  game.answer('atreides').pass();
  expect([kwisatz(gameOf(game.state)).losses, game.forces('atreides', CHASM)]).toEqual([7, 4]);
});
