import { expect, test } from 'vitest';
import { leaderState, reviveLeader } from '../../../engine/core/leaders.ts';
import type { LeaderId } from '../../../shared/leaders.ts';
import { from, type Position, plan, scenario } from '../scenario.ts';

const FOUR: LeaderId[] = ['staban-tuek', 'master-bewt', 'esmar-tuek', 'soo-soo-sook'];
const FIVE: LeaderId[] = [...FOUR, 'guild-rep'];

function revival(more: Partial<Position> = {}) {
  return scenario({ factions: ['atreides', 'guild', 'emperor'], phase: 'revival', ...more });
}

function revive(count: number) {
  return { forces: from('tanks', count) };
}

test('REV-1 REV-EX1 the Atreides revive 3 for 2 spice, and cannot buy a fourth', () => {
  const game = revival({ forces: { atreides: { tanks: 6 } } });
  game.refused('atreides', revive(4));
  game.answer('atreides', revive(3)).refused('atreides', revive(1), 'revival.forces');
  expect([game.forces('atreides', 'reserves'), game.spice('atreides'), game.spice('emperor')]).toEqual([17, 8, 10]);
});

test('REV-1 a faction revives no more than it has lost or can pay for, and may revive none', () => {
  const game = revival({
    forces: { atreides: { tanks: 1 }, guild: { tanks: 5 }, emperor: { tanks: 2 } },
    spice: { guild: 3 },
  });
  game.refused('atreides', revive(2));
  game.refused('guild', revive(3));
  game.answer('emperor', revive(0)).answer('guild', revive(2));
  expect([game.forces('emperor', 'tanks'), game.forces('guild', 'tanks'), game.spice('guild')]).toEqual([2, 3, 1]);
});

test('REV-3 one leader a turn returns for its strength, besides forces', () => {
  const game = revival({ dead: FIVE, forces: { guild: { tanks: 3 } } });
  game.play('guild', 'revival.leader', { leader: 'master-bewt' });
  game.refused('guild', { leader: 'guild-rep' }, 'revival.leader');
  game.answer('guild', revive(3));
  expect([game.isAlive('master-bewt'), game.forces('guild', 'tanks'), game.spice('guild')]).toEqual([true, 0, 3]);
});

test('REV-3 a leader must be paid for', () => {
  const game = revival({ dead: FIVE, spice: { guild: 4 } });
  expect(game.refused('guild', { leader: 'staban-tuek' }, 'revival.leader').rule).toBe('REV-3');
});

test('REV-3 a revived leader fights that turn, and its traitor card still works', () => {
  const game = revival({
    factions: ['emperor', 'guild'],
    through: 'battle',
    dead: FIVE,
    traitors: { emperor: ['staban-tuek'] },
    forces: { emperor: { 'red-chasm:7': 1 }, guild: { 'red-chasm:7': 5 } },
  });
  game.play('guild', 'revival.leader', { leader: 'staban-tuek' }).ready();
  while (game.view().phase === 'shipment') game.pass();
  game.answer('emperor', plan('bashar', 0)).answer('guild', plan('staban-tuek', 5)).answer('emperor');
  game.pass('guild');
  expect([game.isAlive('staban-tuek'), game.view().lastBattle?.outcome?.winner]).toEqual([false, 'emperor']);
});

test('REV-4 no leader returns while one has never died', () => {
  revival({ dead: FOUR }).refused('guild', { leader: 'master-bewt' }, 'revival.leader');
  expect(revival({ dead: FIVE }).options('guild', 'leader', {}, 'revival.leader')).toEqual(FIVE);
});

test('REV-4 leader revival stays open after the first has returned', () => {
  const game = revival({ dead: FIVE, arrange: (table) => reviveLeader(table, 'guild-rep') });
  expect(game.options('guild', 'leader', {}, 'revival.leader')).toEqual(FOUR);
});

test('REV-4 REV-5 a leader killed again waits until all the others have died as often', () => {
  const game = revival({ dead: [...FIVE, 'guild-rep'] });
  expect(game.refused('guild', { leader: 'guild-rep' }, 'revival.leader').rule).toBe('REV-5');
  expect(game.options('guild', 'leader', {}, 'revival.leader')).toEqual(FOUR);
  expect(revival({ dead: [...FIVE, ...FIVE] }).options('guild', 'leader', {}, 'revival.leader')).toEqual(FIVE);
});

test('REV-5 the five need not lie in the Tanks together', () => {
  const game = revival({
    dead: ['guild-rep'],
    arrange(table) {
      for (const id of FOUR) leaderState(table, id).deaths = 1;
    },
  });
  expect(game.play('guild', 'revival.leader', { leader: 'guild-rep' }).isAlive('guild-rep')).toBe(true);
});

test.each([
  ['atreides', 2],
  ['bene-gesserit', 4],
  ['emperor', 4],
  ['fremen', 0],
  ['guild', 4],
  ['harkonnen', 2],
] as const)('REV-6 three forces cost %s %i spice', (faction, price) => {
  const game = revival({
    factions: [faction, faction === 'guild' ? 'emperor' : 'guild'],
    forces: { [faction]: { tanks: 5 } },
  });
  game.refused(faction, revive(4));
  expect(game.answer(faction, revive(3)).spice(faction)).toBe(10 - price);
});

test('REV-6 the Tleilaxu Ghola counts against neither the free rate nor the limit', () => {
  const game = revival({ forces: { atreides: { tanks: 9 } }, hands: { atreides: ['tleilaxu-ghola'] } });
  const ghola = game.offers('atreides').find((id) => id.includes('ghola')) ?? '';
  game.play('atreides', ghola, revive(5)).answer('atreides', revive(3));
  expect([game.forces('atreides', 'tanks'), game.spice('atreides')]).toEqual([1, 8]);
});

test('REV-6 REV-7 requests add up, even after a faction is ready, until all are ready', () => {
  const game = revival({ forces: { atreides: { tanks: 6 }, guild: { tanks: 3 } } });
  game.play('atreides', 'revival.forces', revive(1)).answer('atreides', revive(1));
  expect(game.spice('atreides')).toBe(10);
  game.refused('atreides', revive(2), 'revival.forces');
  expect(game.play('atreides', 'revival.forces', revive(1)).spice('atreides')).toBe(8);
  expect(game.answer('guild', revive(0)).answer('emperor').waitingFor).toBe('test.halt');
  game.refused('guild', revive(1), 'revival.forces');
});

test('REV-7 the phase is skipped when the Tanks are empty', () => {
  expect(revival().waitingFor).toBe('test.halt');
});
