import { expect, test } from 'vitest';
import { LEADERS, type LeaderId } from '../../../../shared/leaders.ts';
import { fight } from '../../phases/duel.ts';
import { type Position, plan, scenario } from '../../scenario.ts';
import { battleOf } from './battle.ts';

const FIVE: LeaderId[] = ['frankos-aru', 'lady-jalma', 'duke-verdun', 'rajiv-londine', 'viscount-tull'];
const REVIVE = 'revival.leader';
const position: Position = { factions: ['choam', 'tleilaxu'], rules: 'advanced', phase: 'revival' };

test('CHO-2 CHO-27 CHOAM has five leaders with traitor cards, and the Auditor only in the Advanced game', () => {
  const pieces = (rules: 'basic' | 'advanced') => {
    const game = scenario({ ...position, rules });
    const leaders = game.view('choam').seat?.leaders ?? [];
    return leaders.map(({ id }) => [LEADERS[id].strength, game.state.traitorDeck.includes(id)]);
  };
  expect(pieces('basic')).toEqual([4, 4, 3, 3, 2].map((strength) => [strength, true]));
  expect(pieces('advanced')).toEqual([...pieces('basic'), [2, true]]);
});

test('CHO-27 the Harkonnen cannot capture the Auditor', () => {
  const game = battleOf('choam', {
    forces: { choam: { 'red-chasm:7': 1 }, harkonnen: { 'red-chasm:7': 6 } },
    dead: FIVE,
  });
  expect(fight(game, plan('auditor', 0), plan('feyd-rautha', 0)).waitingFor).toBe('test.halt');
});

test("CHO-27 it cannot be a Tleilaxu ghola, but CHOAM's own Tleilaxu Ghola revives it", () => {
  const game = scenario({ ...position, dead: ['auditor', 'lady-jalma', 'zoal'], hands: { choam: ['tleilaxu-ghola'] } });
  expect(game.options('tleilaxu', 'leader', {}, 'tleilaxu.ghola')).toEqual(['lady-jalma']);
  expect(game.play('choam', 'tleilaxu-ghola', { revive: 'auditor' }).isAlive('auditor')).toBe(true);
});

test('CHO-31 CHO-32 it returns for 2 spice while the others live, however often it has died', () => {
  const game = scenario({ ...position, dead: ['auditor', 'auditor', 'auditor'] });
  game.play('choam', REVIVE, { leader: 'auditor' });
  expect([game.isAlive('auditor'), game.spice('choam')]).toEqual([true, 8]);
});

test("CHO-31 it is the turn's one leader revival", () => {
  const game = scenario({ ...position, dead: [...FIVE, 'auditor'] }).play('choam', REVIVE, { leader: 'auditor' });
  expect(game.offers('choam')).not.toContain(REVIVE);
});

test('CHO-32 it neither holds back the other five nor stands in for one of them', () => {
  expect(scenario({ ...position, dead: FIVE }).options('choam', 'leader', {}, REVIVE)).toEqual(FIVE);
  const game = scenario({ ...position, dead: [...FIVE.slice(1), 'auditor'] });
  expect(game.options('choam', 'leader', {}, REVIVE)).toEqual(['auditor']);
});
