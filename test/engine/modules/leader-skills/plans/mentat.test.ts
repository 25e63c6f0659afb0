import { describe, expect, it } from 'vitest';
import type { CardId } from '../../../../../shared/cards.ts';
import { plan, type Table } from '../../../scenario.ts';
import { BEHIND, duel, expectSwapped, FRONT, fight, totals } from '../duel.ts';

function facing(...guild: CardId[]): Table {
  return duel({ factions: ['emperor', 'guild', 'fremen'], skills: { caid: 'mentat' }, hands: { guild } });
}

describe('the Mentat', () => {
  it('SKL-31 the named weapon must be shown, and need not be played', () => {
    const table = facing('stunner', 'shield');
    expect(table.refused('emperor', { card: 'shield' }).rule).toBe('SKL-31');
    expect(table.answer('emperor', { card: 'stunner' }).options('guild', 'card')).toEqual(['stunner']);
    table.answer('guild', { card: 'stunner' }).answer('emperor', BEHIND);
    expect(table.options('guild', 'weapon')).toEqual(['none', 'stunner']);
  });

  it('SKL-31 SKL-32 lacking it, the opponent shows a card of its choice, to the Mentat alone', () => {
    const table = facing('kulon', 'shield');
    expectSwapped(table, 'hand', 'emperor', { card: 'lasgun' });
    expect(table.answer('emperor', { card: 'lasgun' }).options('guild', 'card')).toEqual(['kulon', 'shield']);
    expectSwapped(table, 'hand', 'guild', { card: 'kulon' });
    table.answer('guild', { card: 'kulon' });
    expectSwapped(table, 'mentat-card', 'emperor', FRONT);
    expect(table.story()).toContain('The Mentat of Emperor asks Spacing Guild for the Lasgun.');
    expect(table.story('emperor')).toContain('Spacing Guild has shown Kulon to Emperor.');
    for (const viewer of ['fremen', null] as const)
      expect(JSON.stringify([table.story(viewer), table.view(viewer)])).not.toMatch(/kulon/i);
  });

  it('SKL-32 an opponent with no cards shows nothing', () => {
    const table = facing();
    expect(table.waitingFor).toBe('skills.position');
    expect(table.story()).toContain('Spacing Guild has no card to show the Mentat.');
  });

  it('SKL-33 he has 2 more strength, and gives no other leader any', () => {
    expect(totals(fight(facing().answer('emperor', BEHIND), plan('caid', 1), plan('guild-rep', 0)))).toEqual([6, 1]);
    expect(totals(fight(facing().answer('emperor', FRONT), plan('burseg', 1), plan('guild-rep', 0)))).toEqual([4, 1]);
  });
});
