import { describe, expect, it } from 'vitest';
import { type CardId, isCardId } from '../../../../../shared/cards.ts';
import type { SkillId } from '../../../../../shared/skills.ts';
import { plan } from '../../../scenario.ts';
import { BEHIND, cardsShown, duel, FRONT, fight, totals } from '../duel.ts';

type Slot = CardId | 'none';

/** The Emperor's totals with the skilled Caid and, with him in front, with Burseg. Both have strength 3. */
function totalsWith(skill: SkillId, weapon: Slot, defense: Slot): unknown[] {
  return (['caid', 'burseg'] as const).map((leader) => {
    const table = duel({
      modules: ['ix-cards'],
      skills: { caid: skill },
      hands: { emperor: [weapon, defense].filter(isCardId) },
    });
    table.answer('emperor', leader === 'caid' ? BEHIND : FRONT);
    fight(table, plan(leader, 0, { weapon, defense }), plan('guild-rep', 0));
    if (table.waitingFor === 'poison-tooth') table.pass().pass();
    return totals(table)[0];
  });
}

describe('the card-bonus skills', () => {
  it.each<[SkillId, Slot, Slot]>([
    ['warmaster', 'none', 'kulon'],
    ['warmaster', 'baliset', 'kulon'],
    ['master-of-assassins', 'chaumas', 'none'],
    ['master-of-assassins', 'poison-blade', 'none'],
    ['master-of-assassins', 'chemistry', 'shield'],
    ['swordmaster-of-ginaz', 'poison-blade', 'none'],
    ['swordmaster-of-ginaz', 'weirding-way', 'none'],
    ['killer-medic', 'none', 'shield-snooper'],
    ['killer-medic', 'none', 'chemistry'],
    ['prana-bindu-adept', 'none', 'shield'],
    ['prana-bindu-adept', 'chaumas', 'weirding-way'],
  ])('SKL-18 %s with %s and %s gives its leader 3, or another 1', (skill, weapon, defense) => {
    expect(totalsWith(skill, weapon, defense)).toEqual([6, 4]);
  });

  it.each<[SkillId, Slot, Slot]>([
    ['killer-medic', 'chemistry', 'shield'],
    ['swordmaster-of-ginaz', 'chaumas', 'weirding-way'],
    ['warmaster', 'chaumas', 'shield'],
  ])('SKL-19 %s gains nothing from %s and %s', (skill, weapon, defense) => {
    expect(totalsWith(skill, weapon, defense)).toEqual([3, 3]);
  });

  it('SKL-20 an unused Poison Tooth qualifies', () => {
    expect(totalsWith('master-of-assassins', 'poison-tooth', 'none')).toEqual([6, 4]);
  });

  it('SKL-20 a Cheap Hero gains nothing', () => {
    const table = duel({ skills: { caid: 'warmaster' }, hands: { emperor: ['cheap-hero', 'kulon'] } }).answer(
      'emperor',
      FRONT,
    );
    expect(totals(fight(table, plan('cheap-hero', 2, { weapon: 'kulon' }), plan('guild-rep', 0)))).toEqual([2, 1]);
  });

  it('SKL-20 a Mirror Weapon qualifies as what it copies', () => {
    const table = duel({
      factions: ['emperor', 'guild', 'richese'],
      skills: { caid: 'swordmaster-of-ginaz' },
      hands: { emperor: ['mirror-weapon', 'shield'], guild: ['stunner'] },
    }).answer('emperor', BEHIND);
    fight(
      table,
      plan('caid', 0, { weapon: 'mirror-weapon', defense: 'shield' }),
      plan('guild-rep', 0, { weapon: 'stunner' }),
    );
    expect(totals(table)).toEqual([6, 0]);
  });

  it.each([
    [FRONT, 8],
    [BEHIND, 7],
  ])('SKL-EX1 with the Swordmaster %o, another leader with a Crysknife totals %i', (position, total) => {
    const table = duel({ skills: { bashar: 'swordmaster-of-ginaz' }, hands: { emperor: ['crysknife'] } }).answer(
      'emperor',
      position,
    );
    expect(totals(fight(table, plan('caid', 4, { weapon: 'crysknife' }), plan('guild-rep', 0)))[0]).toBe(total);
    expect(table.story().includes('Swordmaster of Ginaz adds 1 to the total of Emperor.')).toBe(total === 8);
  });

  it('SKL-EX2 SKL-9 SKL-10 a Killer Medic who is shot adds nothing, and pays his printed strength', () => {
    const table = duel({
      skills: { 'captain-aramsham': 'killer-medic' },
      hands: { emperor: ['snooper'], guild: ['stunner'] },
    });
    table.answer('emperor', BEHIND);
    fight(table, plan('captain-aramsham', 2, { defense: 'snooper' }), plan('staban-tuek', 0, { weapon: 'stunner' }));
    expect([totals(table), table.spice('guild'), cardsShown(table)]).toEqual([[2, 5], 15, []]);
  });

  it('SKL-10 the passive bonus dies with the leader in the plan', () => {
    const table = duel({ skills: { caid: 'warmaster' }, hands: { emperor: ['kulon'], guild: ['stunner'] } }).answer(
      'emperor',
      FRONT,
    );
    fight(table, plan('burseg', 2, { weapon: 'kulon' }), plan('staban-tuek', 0, { weapon: 'stunner' }));
    expect([totals(table), table.spice('guild')]).toEqual([[2, 5], 13]);
  });

  it('SKL-10 Zoal copies no bonus', () => {
    const table = duel({ skills: { caid: 'warmaster' }, hands: { emperor: ['kulon'] } }, 'tleilaxu').answer(
      'emperor',
      BEHIND,
    );
    expect(totals(fight(table, plan('caid', 0, { weapon: 'kulon' }), plan('zoal', 0), 'tleilaxu'))).toEqual([6, 3]);
  });

  it.each<SkillId>(['prana-bindu-adept', 'bureaucrat'])('SKL-11 Artillery Strike silences a shielded %s', (skill) => {
    const table = duel({
      modules: ['ix-cards'],
      skills: { caid: skill },
      hands: { emperor: ['shield'], guild: ['artillery-strike'] },
    });
    table.answer('emperor', BEHIND);
    fight(table, plan('caid', 1, { defense: 'shield' }), plan('guild-rep', 2, { weapon: 'artillery-strike' }));
    expect([totals(table), table.isAlive('caid')]).toEqual([[1, 2], true]);
  });
});
