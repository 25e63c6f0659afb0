import { describe, expect, it } from 'vitest';
import { spendable } from '../../../../../engine/core/spice.ts';
import { gameOf } from '../../../../../engine/games.ts';
import type { Answer } from '../../../../../shared/forms.ts';
import { type Position, plan, type Table } from '../../../scenario.ts';
import { BEHIND, duel, expectSwapped, fight, totals } from '../duel.ts';

const skills: Position['skills'] = { caid: 'spice-banker' };

function banker(more: Partial<Position> = {}): Table {
  return duel({ skills, ...more }).answer('emperor', BEHIND);
}

function adding(spice: number, dial = 0, more: Answer = {}): Answer {
  return plan('caid', dial, { 'spice-banker': String(spice), ...more });
}

describe('the Spice Banker in battle', () => {
  it('SKL-25 up to 3 spice, added in secret, give that much strength', () => {
    const table = banker();
    expect(table.options('emperor', 'spice-banker', { leader: 'caid' })).toEqual(['0', '1', '2', '3']);
    expect(table.options('emperor', 'spice-banker', { leader: 'burseg' })).toEqual(['0']);
    expect(table.quote('emperor', adding(2)).cost).toBe(2);
    table.answer('emperor', adding(2));
    expect(spendable(gameOf(table.state), 'emperor')).toBe(8);
    expectSwapped(table, 'battle-plan', 'guild', plan('guild-rep', 0));
    table.answer('guild', plan('guild-rep', 0)).pass();
    expect([totals(table), table.spice('emperor')]).toEqual([[5, 1], 8]);
  });

  it('SKL-25 it is apart from support, and the two share one purse', () => {
    const table = banker({ rules: 'advanced', spice: { emperor: 4 } });
    expect(table.refused('emperor', adding(3, 4, { support: 2 })).rule).toBe('BAT-21');
    fight(table, adding(3, 1, { support: 1 }), plan('guild-rep', 0));
    expect([totals(table), table.spice('emperor')]).toEqual([[7, 1], 0]);
  });

  it("SKL-26 an ally's support cannot pay it", () => {
    const table = duel({
      skills,
      rules: 'advanced',
      factions: ['emperor', 'guild', 'choam'],
      allies: [['emperor', 'choam']],
      spice: { emperor: 1 },
    });
    table.answer('choam', { amount: 5 }).answer('emperor', BEHIND);
    expect(table.options('emperor', 'spice-banker', { leader: 'caid' })).toEqual(['0', '1']);
    fight(table, adding(1, 4, { support: 4 }), plan('guild-rep', 0));
    expect([table.spice('emperor'), table.spice('choam')]).toEqual([0, 6]);
  });

  it('SKL-26 it is paid though the leader dies, but kept by a caller of a traitor', () => {
    const shot = fight(
      banker({ hands: { guild: ['stunner'] } }),
      adding(3),
      plan('guild-rep', 0, { weapon: 'stunner' }),
    );
    expect([totals(shot), shot.spice('emperor'), shot.spice('guild')]).toEqual([[0, 1], 7, 13]);
    const table = banker({ traitors: { emperor: ['guild-rep'] } }).answer('emperor', adding(3));
    table.answer('guild', plan('guild-rep', 0)).answer('emperor').pass();
    expect(table.spice('emperor')).toBe(11);
  });

  it('SKL-25 TRE-19 a promise to add spice binds the leader and holds 1 spice', () => {
    const table = banker({ hands: { guild: ['truthtrance'] } }).play('guild', 'truthtrance');
    table
      .answer('guild', { target: 'emperor', subject1: 'plan-leader', value1: 'extra:spice-banker' })
      .answer('emperor', { answer: 'yes' });
    expect([table.options('emperor', 'leader'), table.options('emperor', 'spice-banker')]).toEqual([
      ['caid'],
      ['1', '2', '3'],
    ]);
    expect(spendable(gameOf(table.state), 'emperor')).toBe(9);
    expect(table.refused('emperor', plan('caid', 0)).reason).toContain('incomplete');
  });
});
