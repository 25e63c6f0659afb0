import { describe, expect, it } from 'vitest';
import type { CardId } from '../../../../../shared/cards.ts';
import type { FactionId } from '../../../../../shared/factions.ts';
import { type Position, plan, type Table } from '../../../scenario.ts';
import { BEHIND, duel, expectSwapped, fight, totals } from '../duel.ts';

function holding(emperor: CardId[], more: Partial<Position> = {}, foe: FactionId = 'guild'): Table {
  const position: Partial<Position> = {
    modules: ['ecaz-cards', 'ix-cards'],
    skills: { caid: 'planetologist' },
    hands: { emperor },
  };
  return duel({ ...position, ...more }, foe).answer('emperor', BEHIND);
}

describe('the Planetologist in battle', () => {
  it('SKL-35 a Special card in the weapon slot adds 2, does nothing else and is discarded', () => {
    const table = holding(['hajr', 'cheap-hero', 'shield']);
    expect(table.options('emperor', 'weapon', { leader: 'caid' })).toEqual(['none', 'hajr']);
    expect(table.options('emperor', 'defense', { leader: 'caid' })).toEqual(['none', 'shield']);
    expect(table.refused('emperor', plan('burseg', 0, { weapon: 'hajr' })).rule).toBe('SKL-35');
    table.answer('emperor', plan('caid', 0, { weapon: 'hajr' }));
    expectSwapped(table, 'battle-plan', 'guild', plan('guild-rep', 0));
    table.answer('guild', plan('guild-rep', 0)).pass();
    expect([totals(table), table.isAlive('guild-rep'), table.hand('emperor')]).toEqual([
      [5, 1],
      true,
      ['cheap-hero', 'shield'],
    ]);
  });

  it('SKL-35 it is no weapon for Weirding Way, and a special weapon adds nothing', () => {
    const table = holding(['hajr', 'weirding-way', 'lasgun']);
    expect(table.options('emperor', 'defense', { leader: 'caid', weapon: 'hajr' })).toEqual(['none']);
    expect(totals(fight(table, plan('caid', 0, { weapon: 'lasgun' }), plan('guild-rep', 0)))).toEqual([3, 0]);
  });

  it.each([
    ['1', 0],
    ['0', 3],
  ])('SKL-35 Reinforcements, with "for strength" at %s, costs %i forces', (value, lost) => {
    const own = plan('caid', 0, { weapon: 'reinforcements', 'card-for-strength': value });
    const table = fight(holding(['reinforcements']), own, plan('guild-rep', 0));
    expect([totals(table), table.forces('emperor', 'tanks')]).toEqual([[5, 1], lost]);
  });

  it('SKL-35 BEN-6 the Voice can demand the slot for a weapon', () => {
    const table = holding(['hajr', 'chaumas'], {}, 'bene-gesserit').answer('bene-gesserit', {
      order: 'play',
      what: 'poison-weapon',
    });
    expect(table.options('emperor', 'weapon')).toEqual(['chaumas']);
  });

  it('SKL-36 it is discarded even by the caller of a traitor', () => {
    const table = holding(['hajr'], { traitors: { emperor: ['guild-rep'] } }).answer(
      'emperor',
      plan('caid', 0, { weapon: 'hajr' }),
    );
    table.answer('guild', plan('guild-rep', 0)).answer('emperor').pass();
    expect([table.hand('emperor'), table.state.treacheryDiscards]).toEqual([[], ['hajr']]);
  });

  it.each([
    ['reinforcements', '1'],
    ['none', '0'],
  ])('SKL-36 REI-4 telling Prescience "%s" fixes what a slot card is played for', (told, value) => {
    const table = holding(['hajr', 'reinforcements'], {}, 'atreides').answer('atreides', { element: 'weapon' });
    expect(table.options('emperor', 'weapon').toSorted()).toEqual(['hajr', 'none', 'reinforcements']);
    table.answer('emperor', { weapon: told });
    expect(table.options('emperor', 'weapon')).not.toContain('hajr');
    expect(table.options('emperor', 'card-for-strength', { leader: 'caid', weapon: 'reinforcements' })).toEqual([
      value,
    ]);
  });
});
