import { describe, expect, it } from 'vitest';
import { gameOf } from '../../../../engine/games.ts';
import { passiveHolder } from '../../../../engine/modules/leader-skills/effects.ts';
import type { LeaderId } from '../../../../shared/leaders.ts';
import { type Position, plan, type Table } from '../../scenario.ts';
import { BEHIND, duel, expectSwapped, FRONT, fight, totals } from './duel.ts';

const skills: Position['skills'] = { caid: 'warmaster' };
const OTHERS: LeaderId[] = ['hasimir-fenring', 'captain-aramsham', 'burseg', 'bashar'];

function passive(table: Table): string | undefined {
  return passiveHolder(gameOf(table.state), 'warmaster');
}

describe("a skilled leader's place", () => {
  it.each(['ecaz', 'emperor'] as const)('SKL-5 ECA-28 of two allies only the lead, %s, chooses', (lead) => {
    const table = duel({
      factions: ['ecaz', 'guild', 'emperor'],
      allies: [['ecaz', 'emperor']],
      skills: { caid: 'warmaster', 'sanya-ecaz': 'diplomat', 'guild-rep': 'smuggler' },
      forces: { ecaz: { 'carthag:11': 4 }, emperor: { 'carthag:11': 3 }, guild: { 'carthag:11': 3 } },
    }).answer('ecaz', { lead });
    const asked: string[] = [];
    while (table.waitingFor === 'skills.position') {
      asked.push(...table.waitingOn);
      table.answer(table.waitingOn[0] ?? lead, FRONT);
    }
    expect(asked).toEqual(lead === 'ecaz' ? ['ecaz', 'guild'] : ['guild', 'emperor']);
  });

  it('SKL-4 SKL-5 left in front it keeps its passive effect and cannot be in the plan', () => {
    const table = duel({ skills }).answer('emperor', FRONT);
    expect(passive(table)).toBe('emperor');
    expect(table.story()).toContain('Emperor leaves Caid in front of its shield.');
    expect(table.refused('emperor', plan('caid', 0)).rule).toBe('SKL-5');
  });

  it.each([
    ['caid', 'emperor'],
    ['burseg', undefined],
  ])('SKL-6 taken behind, with %s played, the passive effect is with %s until it returns', (leader, holder) => {
    const table = duel({ skills }).answer('emperor', BEHIND).answer('emperor', plan(leader, 1));
    expect(passive(table)).toBeUndefined();
    expect(passive(table.answer('guild', plan('guild-rep', 0)))).toBe(holder);
    expect(passive(table.pass())).toBe('emperor');
  });

  it('SKL-7 SKL-8 the question, the choices from the aggressor on, the Voice and Prescience come in that order', () => {
    const table = duel(
      {
        factions: ['emperor', 'atreides', 'bene-gesserit'],
        allies: [['atreides', 'bene-gesserit']],
        hands: { emperor: ['shield'] },
        skills: { caid: 'warmaster', 'duncan-idaho': 'mentat' },
      },
      'atreides',
    );
    expect(table.waitingFor).toBe('skills.mentat-question');
    table.pass().answer('emperor', FRONT).answer('atreides', BEHIND);
    expect([table.waitingFor, table.pass().waitingFor]).toEqual(['voice.command', 'prescience.ask']);
  });

  it('SKL-8 the only leader goes behind and is played, unless a Cheap Hero can lead', () => {
    expect(duel({ skills, dead: OTHERS }).options('emperor', 'leader')).toEqual(['caid']);
    const table = duel({ skills, dead: OTHERS, hands: { emperor: ['shield'] } });
    expect(table.refused('emperor', FRONT).rule).toBe('SKL-8');
    const heroic = duel({ skills, dead: OTHERS, hands: { emperor: ['cheap-hero'] } });
    expectSwapped(heroic, 'hand', 'emperor', FRONT);
    expect(heroic.answer('emperor', FRONT).options('emperor', 'leader')).toEqual(['cheap-hero']);
  });

  it('SKL-8 BEN-7 it must fight after all if the Voice forbids the Cheap Hero', () => {
    const table = duel({ skills, dead: OTHERS, hands: { emperor: ['cheap-hero', 'kulon'] } }, 'bene-gesserit');
    table.answer('emperor', FRONT).answer('bene-gesserit', { order: 'not-play', what: 'hero' });
    expect(table.options('emperor', 'leader')).toEqual(['caid']);
    expect(totals(fight(table, plan('caid', 0, { weapon: 'kulon' }), plan('alia', 0), 'bene-gesserit'))).toEqual([
      6, 5,
    ]);
  });

  it('SKL-5 TRE-17 a promise to play it takes it behind the shield', () => {
    const table = duel({ skills, hands: { guild: ['truthtrance'] } }).play('guild', 'truthtrance');
    table
      .answer('guild', { target: 'emperor', subject1: 'plan-leader', value1: 'caid' })
      .answer('emperor', { answer: 'yes' });
    expect(table.refused('emperor', FRONT).rule).toBe('TRE-17');
  });

  it('SKL-12 an ally gains nothing from a skill', () => {
    const table = duel({
      factions: ['emperor', 'guild', 'fremen'],
      allies: [['emperor', 'fremen']],
      skills: { jamis: 'warmaster' },
      hands: { emperor: ['kulon'] },
    });
    expect(totals(fight(table, plan('caid', 0, { weapon: 'kulon' }), plan('guild-rep', 0)))).toEqual([3, 1]);
  });

  it('SKL-12 Karama is given no chance against a skill', () => {
    const table = duel({ skills, windows: true, hands: { emperor: ['kulon'], guild: ['karama'] } });
    table.answer('emperor', BEHIND);
    expect(totals(fight(table, plan('caid', 0, { weapon: 'kulon' }), plan('guild-rep', 0)))).toEqual([6, 1]);
    expect(table.view().waiting?.kind).toBe('battle.discard');
  });
});
