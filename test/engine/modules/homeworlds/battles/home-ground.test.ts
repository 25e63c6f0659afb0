import { expect, test } from 'vitest';
import { fight, outcome, seal } from '../../../phases/duel.ts';
import { from, newGame, plan } from '../../../scenario.ts';
import { blast, invasion, totals, world } from './invasion.ts';

test('HOM-19 a losing native loses all its forces on the world, and the winner what it dialed', () => {
  const game = invasion();
  expect(game.view().battle.territory).toBe('kaitain');
  expect(game.options('emperor', 'dial').at(-1)).toBe(8);
  fight(game, plan('bashar', 1), plan('staban-tuek', 2));
  expect(outcome(game).winner).toBe('guild');
  expect([game.forces('emperor', 'tanks'), game.forces('guild', 'kaitain')]).toEqual([20, 4]);
});

test('HOM-19 battles on worlds are chosen with those on Arrakis, and a leader fights in one place', () => {
  const game = invasion({
    forces: { emperor: { 'red-chasm:7': 2 }, guild: { kaitain: 6, 'red-chasm:7': 1 } },
  });
  expect(game.options('emperor', 'territory')).toEqual(['red-chasm', 'kaitain']);
  game.answer('emperor', { territory: 'kaitain' });
  fight(game, plan('hasimir-fenring', 0), plan('guild-rep', 0));
  expect(game.view().battle.territory).toBe('red-chasm');
  expect(game.options('emperor', 'leader')).not.toContain('hasimir-fenring');
});

test("HOM-19 HOM-7 the Emperor's army is only what stands on the world attacked", () => {
  const game = invasion({ rules: 'advanced', forces: { guild: { 'salusa-secundus': 6 } } });
  expect(game.options('emperor', 'dial')).toEqual([0, 2, 4, 6, 8, 10]);
  fight(game, plan('bashar', 0), plan('staban-tuek', 1));
  expect([game.troops('emperor', 'tanks'), game.forces('emperor', 'kaitain')]).toEqual([{ sardaukar: 5 }, 15]);
});

test('HOM-EX2 HOM-20 four natives on low Kaitain dial 2 and win by 8 to 7', () => {
  const game = invasion({ forces: { emperor: { tanks: 16 }, guild: { kaitain: 6 } } });
  expect(game.view().notes.find(({ topic }) => topic === 'battle-value').facts.amount).toBe(3);
  fight(game, plan('caid', 2), plan('master-bewt', 4));
  expect(totals(game)).toEqual([8, 7]);
  expect([game.forces('emperor', 'kaitain'), game.forces('guild', 'tanks')]).toEqual([2, 6]);
});

test('HOM-20 the value needs no spice and counts with a dead leader', () => {
  const game = invasion({ rules: 'advanced', hands: { guild: ['crysknife'] } });
  fight(game, plan('caid', 0), plan('guild-rep', 0, { weapon: 'crysknife' }));
  expect(totals(game)).toEqual([3, 1]);
  expect(game.forces('emperor', 'kaitain')).toBe(3);
});

test('HOM-20 HOM-22 between two visitors nobody has the value or calls a traitor', () => {
  const game = invasion({
    forces: { emperor: { tanks: 20 }, guild: { kaitain: 3 }, fremen: { kaitain: 3 } },
    traitors: { guild: ['jamis'] },
  });
  seal(game, plan('guild-rep', 0), plan('jamis', 0));
  expect(totals(game)).toEqual([1, 2]);
});

test('HOM-21 the value stays as it was when the battle was chosen', () => {
  const game = invasion({
    forces: { emperor: { tanks: 16 }, guild: { kaitain: 6 } },
    hands: { emperor: ['tleilaxu-ghola'] },
  });
  game.play('emperor', 'tleilaxu-ghola', { revive: 'forces', forces: from('tanks', 5) });
  expect(world(game, 'kaitain').high).toBe(true);
  fight(game, plan('caid', 0), plan('guild-rep', 0));
  expect(totals(game)).toEqual([6, 1]);
});

test('HOM-22 only the native is asked for a traitor, and its call wins', () => {
  const game = invasion({ traitors: { emperor: ['staban-tuek'], guild: ['bashar'] } });
  seal(game, plan('bashar', 0), plan('staban-tuek', 6));
  expect(game.waitingOn).toEqual(['emperor']);
  game.answer('emperor');
  expect([outcome(game).winner, game.forces('emperor', 'kaitain')]).toEqual(['emperor', 8]);
});

test.each([
  ['visitor', 'guild'],
  ['native', 'emperor'],
] as const)('HOM-22 Harkonnen call no traitor for an allied %s', (_role, ally) => {
  const game = invasion({ factions: ['emperor', 'guild', 'harkonnen'], allies: [['harkonnen', ally]] });
  seal(game, plan('bashar', 0), plan('staban-tuek', 0));
  expect(game.waitingOn).toEqual(['emperor']);
});

test('HOM-EX3 HOM-24 an explosion on Wallach IX kills 3 of 12 natives and all 6 visitors', () => {
  const game = invasion({
    factions: ['guild', 'bene-gesserit'],
    forces: { 'bene-gesserit': { tanks: 8 }, guild: { 'wallach-ix': 6 } },
    hands: { guild: ['lasgun', 'shield'] },
  }).pass('bene-gesserit');
  fight(game, blast('guild-rep', 0), plan('alia', 12));
  expect(outcome(game)).toMatchObject({ winner: null, explosion: true });
  expect([game.isAlive('alia'), game.isAlive('guild-rep')]).toEqual([false, false]);
  expect(game.forces('guild', 'tanks')).toBe(6);
  expect(world(game, 'wallach-ix')).toMatchObject({ population: 9, high: false, occupier: null });
});

test('HOM-25 a native that was not fighting picks what it loses to an explosion', () => {
  const game = invasion({
    forces: { emperor: { 'southern-hemisphere': 2 }, guild: { 'southern-hemisphere': 2 } },
    hands: { emperor: ['lasgun', 'shield'] },
  });
  game.answer('emperor', { territory: 'southern-hemisphere', opponent: 'guild' });
  fight(game, blast('caid', 0), plan('guild-rep', 0));
  expect([game.waitingFor, game.waitingOn]).toEqual(['losses', ['fremen']]);
  game.refused('fremen', { forces: from('southern-hemisphere', 1) });
  game.answer('fremen', { forces: from('southern-hemisphere', { ordinary: 1, fedaykin: 1 }) });
  expect(game.troops('fremen', 'reserves')).toEqual({ ordinary: 16, fedaykin: 2 });
  expect([game.forces('emperor', 'tanks'), game.forces('guild', 'tanks')]).toEqual([2, 2]);
});

test('HOM-6 in Basic the Emperor has Kaitain alone, and starred Fremen fight as ordinary forces', () => {
  const game = invasion({ forces: { emperor: { 'southern-hemisphere': 1 } } });
  expect(game.view().worlds.map(({ id }) => id)).toEqual(['kaitain', 'junction', 'southern-hemisphere']);
  expect(game.troops('emperor', 'kaitain')).toEqual({ ordinary: 19 });
  expect(game.troops('fremen', 'reserves')).toEqual({ ordinary: 17, fedaykin: 3 });
  expect(game.options('fremen', 'dial').at(-1)).toBe(20);
  expect(newGame({ factions: ['fremen', 'guild'] }).troops('fremen', 'reserves')).toEqual({ ordinary: 20 });
});
