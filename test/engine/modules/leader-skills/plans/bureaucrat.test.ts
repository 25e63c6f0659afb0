import { describe, expect, it } from 'vitest';
import type { FactionId } from '../../../../../shared/factions.ts';
import { type Position, plan, type Table } from '../../../scenario.ts';
import { BEHIND, duel, FRONT, fight, totals } from '../duel.ts';

function against(more: Partial<Position> = {}, foe: FactionId = 'guild'): Table {
  const forces = { emperor: { 'carthag:11': 6 }, guild: { 'carthag:11': 6, 'arrakeen:10': 1 } };
  return duel({ skills: { caid: 'bureaucrat' }, forces, ...more }, foe);
}

describe('the Bureaucrat in battle', () => {
  it('SKL-EX4 SKL-23 a foe in Carthag and Arrakeen drops from 9 to 7', () => {
    const table = fight(against().answer('emperor', BEHIND), plan('caid', 4), plan('staban-tuek', 4));
    expect(totals(table)).toEqual([7, 7]);
    expect(table.story()).toContain('Bureaucrat takes 2 from the total of Spacing Guild.');
  });

  it('SKL-23 the total may go below 0', () => {
    expect(totals(fight(against().answer('emperor', BEHIND), plan('caid', 0), plan('guild-rep', 0)))).toEqual([3, -1]);
  });

  it('SKL-23 advisors do not count', () => {
    const forces = {
      emperor: { 'carthag:11': 6, 'arrakeen:10': 1 },
      'bene-gesserit': { 'carthag:11': 6, 'arrakeen:10': { advisor: 1 } },
    };
    const table = against({ rules: 'advanced', forces }, 'bene-gesserit').answer('emperor', BEHIND);
    expect(totals(fight(table, plan('caid', 0), plan('alia', 0), 'bene-gesserit'))).toEqual([3, 4]);
  });

  it('SKL-9 SKL-23 nothing is taken if he stays in front, or is killed', () => {
    expect(totals(fight(against().answer('emperor', FRONT), plan('burseg', 0), plan('guild-rep', 0)))).toEqual([3, 1]);
    const table = against({ hands: { guild: ['stunner'] } }).answer('emperor', BEHIND);
    expect(totals(fight(table, plan('caid', 0), plan('guild-rep', 0, { weapon: 'stunner' })))).toEqual([0, 1]);
  });
});
