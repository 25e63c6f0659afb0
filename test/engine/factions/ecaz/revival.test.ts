import { expect, test } from 'vitest';
import { killLeader, reviveLeader } from '../../../../engine/core/leaders.ts';
import type { Game } from '../../../../engine/kernel/game.ts';
import type { LeaderId } from '../../../../shared/leaders.ts';
import { type Position, scenario, type Table } from '../../scenario.ts';

const E = 'ecaz';
const DUKE = 'duke-vidal';
const FOUR: LeaderId[] = ['sanya-ecaz', 'whitmore-bludd', 'ilesa-ecaz', 'rivvy-dinari'];

const tanks = (dead: LeaderId[], more: Partial<Position> = {}) =>
  scenario({ factions: [E, 'guild'], phase: 'revival', dead, ...more });
const open = (game: Table) =>
  game.offers(E).includes('revival.leader') ? game.options(E, 'leader', {}, 'revival.leader') : [];

test('ECA-5 five dead open revival, with the Duke as one of them or without him', () => {
  expect(open(tanks(FOUR))).toEqual([]);
  expect(open(tanks([...FOUR.slice(1), DUKE]))).toEqual([DUKE]);
  expect(open(tanks([...FOUR, DUKE]))).toEqual([...FOUR, DUKE]);
  expect(open(tanks([...FOUR, 'bindikk-narvi']))).toEqual([...FOUR, 'bindikk-narvi']);
});

test('ECA-6 it stays open with fewer dead, and a leader killed again waits', () => {
  const arrange = (game: Game) => {
    reviveLeader(game, DUKE);
    reviveLeader(game, 'sanya-ecaz');
    killLeader(game, 'sanya-ecaz');
  };
  expect(open(tanks([...FOUR, DUKE], { arrange }))).toEqual(FOUR.slice(1));
});

test("ECA-6 the Duke's deaths play no part in the cycle, and Karama has no chance", () => {
  expect(open(tanks([...FOUR, ...FOUR, DUKE]))).toEqual([...FOUR, DUKE]);
  for (const leader of ['sanya-ecaz', DUKE] as const) {
    const game = tanks([...FOUR, DUKE, DUKE], { windows: true, hands: { guild: ['karama'] } }).passWindows();
    expect(game.play(E, 'revival.leader', { leader }).isAlive(leader)).toBe(true);
  }
});
