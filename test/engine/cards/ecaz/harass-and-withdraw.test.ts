import { expect, test } from 'vitest';
import { fight, seal } from '../../phases/duel.ts';
import { from, plan } from '../../scenario.ts';
import { battle, CHASM, HAW, pieces } from './outcomes.ts';

test.each([
  [0, [0, 20, 0]],
  [7, [0, 13, 7]],
])('HAW-1 HAW-5 a dial of %i returns the rest, free and unasked', (dial, left) => {
  const game = fight(battle([HAW]), plan('caid', dial, { weapon: HAW }), plan('master-bewt', 0));
  expect([pieces(game), game.spice('emperor'), game.waitingFor]).toEqual([left, 10, 'test.halt']);
});

test('HAW-EX1 HAW-2 four escape the explosion, and two die with the leader', () => {
  const game = battle([], {
    forces: { emperor: { [CHASM]: 6 }, guild: { [CHASM]: 6 } },
    hands: { emperor: [HAW, 'shield'], guild: ['lasgun'] },
  });
  fight(game, plan('caid', 2, { weapon: HAW, defense: 'shield' }), plan('master-bewt', 0, { weapon: 'lasgun' }));
  expect([pieces(game), game.isAlive('caid')]).toEqual([[0, 18, 2], false]);
});

test('HAW-EX2 HAW-6 a Harkonnen call for an ally cancels the return', () => {
  const game = battle([HAW], {
    factions: ['emperor', 'guild', 'harkonnen'],
    allies: [['guild', 'harkonnen']],
    traitors: { harkonnen: ['caid'] },
  });
  seal(game, plan('caid', 2, { weapon: HAW }), plan('master-bewt', 0))
    .answer('harkonnen')
    .pass();
  expect(pieces(game)).toEqual([0, 13, 7]);
});

test('HAW-4 an unsupported dial of 2 keeps four forces in the battle', () => {
  const game = battle([HAW], { rules: 'advanced' });
  fight(game, plan('caid', 2, { weapon: HAW, support: 0 }), plan('master-bewt', 0, { support: 0 }));
  expect(pieces(game)).toEqual([0, 16, 4]);
});

test.each([
  ['3 ordinary', { fedaykin: 1 }],
  ['1 ordinary, 1 fedaykin', { ordinary: 2 }],
])('HAW-EX3 HAW-5 HAW-9 Fremen return %s, and lose the rest with no new choice', (set, lost) => {
  const game = battle([], {
    rules: 'advanced',
    factions: ['fremen', 'guild'],
    forces: { fremen: { [CHASM]: { ordinary: 3, fedaykin: 1 } }, guild: { [CHASM]: 2 } },
    hands: { fremen: [HAW] },
  });
  seal(game, plan('stilgar', 2, { weapon: HAW }), plan('master-bewt', 0, { support: 0 }));
  expect(game.options('fremen', 'set')).toHaveLength(2);
  game.refused('fremen', { pass: true });
  game.refused('fremen', { set: '2 ordinary' });
  expect(game.answer('fremen', { set }).story().at(-1)).toContain('will withdraw');
  expect([game.waitingFor, game.forces('fremen', CHASM)]).toEqual(['battle.traitor', 4]);
  expect([game.pass().troops('fremen', 'tanks'), game.waitingFor]).toEqual([lost, 'test.halt']);
});

test('HAW-5 HAW-8 the user picks the sectors, and a traitor caller keeps the rest there', () => {
  const game = battle([HAW], {
    forces: { emperor: { 'south-mesa:4': 2, 'south-mesa:5': 3 }, guild: { 'south-mesa:5': 1 } },
    traitors: { emperor: ['master-bewt'] },
  });
  seal(game, plan('caid', 2, { weapon: HAW }), plan('master-bewt', 0));
  game.refused('emperor', { ordinary: from('south-mesa:5', 2) });
  game
    .answer('emperor', { ordinary: from('south-mesa:5', 3) })
    .answer('emperor')
    .pass();
  expect(['south-mesa:4', 'south-mesa:5', 'reserves'].map((at) => game.forces('emperor', at))).toEqual([2, 0, 18]);
});

test('HAW-10 a Face Dancer finds no returned force to replace', () => {
  const game = battle([HAW], { factions: ['emperor', 'guild', 'tleilaxu'], traitors: { tleilaxu: ['caid'] } });
  fight(game, plan('caid', 2, { weapon: HAW }), plan('master-bewt', 0)).answer('tleilaxu');
  expect([pieces(game), game.isAlive('caid'), game.forces('tleilaxu', CHASM)]).toEqual([[0, 18, 2], false, 0]);
  expect(game.waitingFor).toBe('test.halt');
});

test('HAW-8 HAW-10 TLE-8 after a traitor call a Face Dancer replaces the dialed forces, and no more', () => {
  const game = battle([HAW], {
    factions: ['emperor', 'guild', 'tleilaxu'],
    traitors: { emperor: ['master-bewt'], tleilaxu: ['caid'] },
  });
  seal(game, plan('caid', 2, { weapon: HAW }), plan('master-bewt', 0))
    .answer('emperor')
    .pass();
  game.answer('tleilaxu').refused('tleilaxu', { forces: from('reserves', 3) });
  game.answer('tleilaxu', { forces: from('reserves', 2) });
  expect([pieces(game), game.forces('tleilaxu', CHASM)]).toEqual([[0, 20, 0], 2]);
});
