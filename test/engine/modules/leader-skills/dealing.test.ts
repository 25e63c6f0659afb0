import { describe, expect, it } from 'vitest';
import type { FactionId } from '../../../../shared/factions.ts';
import { leadersOf } from '../../../../shared/leaders.ts';
import { isSkillId, SKILL_IDS, SKILLS } from '../../../../shared/skills.ts';
import { newGame, type Position, plan, scenario, type Table } from '../../scenario.ts';
import { BEHIND, cardsShown, duel, expectSwapped } from './duel.ts';

function firstSkill(table: Table, seat: FactionId): string {
  return String(table.options(seat, 'skill')[0]);
}

function keepFirst(table: Table): Table {
  for (const seat of table.waitingOn)
    table.answer(seat, { skill: firstSkill(table, seat), leader: leadersOf(seat)[0] ?? '' });
  return table;
}

function revival(more: Partial<Position>): Table {
  return scenario({ factions: ['emperor', 'guild'], modules: ['leader-skills'], phase: 'revival', ...more });
}

describe('dealing skills', () => {
  it.each(['basic', 'advanced'] as const)('SKL-1 six factions of a %s game draw from 14 different cards', (rules) => {
    const factions: FactionId[] = ['atreides', 'emperor', 'guild', 'fremen', 'choam', 'tleilaxu'];
    const table = newGame({ factions, rules, modules: ['leader-skills'] });
    expect(SKILL_IDS).toHaveLength(14);
    expect(new Set(factions.flatMap((seat) => table.options(seat, 'skill'))).size).toBe(12);
    expect(keepFirst(table).state.slices.skills?.deck).toHaveLength(8);
    expect(newGame({ factions, rules }).waitingFor).toBe('setup.traitor');
  });

  it('SKL-2 SET-10 the prediction and the first cards come before skills, and traitors after', () => {
    const table = newGame({ factions: ['bene-gesserit', 'ixians', 'harkonnen'], modules: ['leader-skills'] });
    const sizes = (): number[] => table.state.factions.map(({ hand }) => hand.length);
    table.answer('bene-gesserit', { faction: 'ixians', turn: 3 });
    expect(table.waitingFor).toBe('ixians.draft');
    table.answer('ixians', { card: String(table.options('ixians', 'card')[0]) });
    expect([table.waitingFor, sizes()]).toEqual(['skills.choose', [1, 1, 2]]);
    expect(table.state.factions.flatMap(({ traitors }) => traitors)).toEqual([]);
    expect(keepFirst(table).waitingFor).toBe('setup.traitor');
    for (const seat of table.waitingOn) table.answer(seat, { traitor: String(table.options(seat, 'traitor')[0]) });
    expect([table.state.turn, sizes()]).toEqual([1, [1, 1, 2]]);
  });

  it('SKL-3 the draw is secret, and the kept skills turn up together, never on the Auditor', () => {
    const table = newGame({ factions: ['choam', 'ecaz'], rules: 'advanced', modules: ['leader-skills'] });
    const [kept = '', returned = ''] = table
      .options('choam', 'skill')
      .map(String)
      .filter(isSkillId)
      .map((id) => SKILLS[id].name);
    const answer = { skill: firstSkill(table, 'choam'), leader: 'lady-jalma' };
    expect(table.options('choam', 'leader')).toEqual(leadersOf('choam'));
    expect(table.refused('choam', { ...answer, leader: 'auditor' }).rule).toBe('SKL-3');
    expectSwapped(table, 'skill-draw', 'choam', answer);
    table.answer('choam', answer);
    expect(cardsShown(table)).toEqual([]);
    expectSwapped(table, 'skill-deck', 'ecaz', { skill: firstSkill(table, 'ecaz'), leader: 'sanya-ecaz' });
    expect(cardsShown(keepFirst(table))).toContain(`choam ${kept}: Lady Jalma`);
    expect(table.story('choam').join()).toContain(returned);
    for (const viewer of ['ecaz', null] as const)
      expect(JSON.stringify([table.story(viewer), table.view(viewer)])).not.toContain(returned);
  });
});

describe('a skill for a revived leader', () => {
  const ghola: Partial<Position> = { dead: ['caid'], hands: { emperor: ['tleilaxu-ghola'] } };

  it('SKL-14 a faction with no skill draws 2 in secret and keeps 1 for that leader', () => {
    const table = revival(ghola).play('emperor', 'tleilaxu-ghola', { revive: 'caid' });
    expect(table.waitingFor).toBe('skills.draw');
    expectSwapped(table, 'skill-deck', 'emperor', {});
    table.answer('emperor');
    const skill = firstSkill(table, 'emperor');
    expect(table.options('emperor', 'skill')).toHaveLength(2);
    expectSwapped(table, 'skill-draw', 'emperor', { skill });
    expect(table.answer('emperor', { skill }).state.slices.skills?.assigned).toEqual([{ skill, leader: 'caid' }]);
    expect(table.state.slices.skills?.deck).toHaveLength(13);
  });

  it('SKL-14 a paid revival offers the draw too, and it may be declined', () => {
    const table = revival({ dead: [...leadersOf('emperor')] }).play('emperor', 'revival.leader', { leader: 'caid' });
    expect(table.waitingFor).toBe('skills.draw');
    expect(cardsShown(table.pass())).toEqual([]);
  });

  it('SKL-4 SKL-14 a faction that has a skill neither draws nor moves it', () => {
    const table = revival({ ...ghola, skills: { burseg: 'mentat' } }).play('emperor', 'tleilaxu-ghola', {
      revive: 'caid',
    });
    expect(table.waitingFor).not.toBe('skills.draw');
    expect(cardsShown(table)).toEqual(['emperor Mentat: Burseg']);
  });

  it.each([
    ['choam', 'auditor'],
    ['ecaz', 'duke-vidal'],
  ] as const)('SKL-14 %s draws nothing for %s', (seat, leader) => {
    const table = revival({
      factions: [seat, 'guild'],
      rules: 'advanced',
      dead: [leader],
      hands: { [seat]: ['tleilaxu-ghola'] },
    });
    table.play(seat, 'tleilaxu-ghola', { revive: leader });
    expect(table.isAlive(leader)).toBe(true);
    expect(table.waitingFor).not.toBe('skills.draw');
  });

  it('SKL-14 a foreign ghola draws nothing for either faction', () => {
    const table = revival({ factions: ['tleilaxu', 'emperor'], rules: 'advanced', dead: ['blin', 'caid'] });
    table.play('tleilaxu', 'tleilaxu.ghola', { leader: 'caid' });
    expect(table.isAlive('caid')).toBe(true);
    expect(table.waitingFor).not.toBe('skills.draw');
  });

  it('SKL-14 SKL-5 a leader revived while its side plans may still go behind the shield and fight', () => {
    const table = duel(ghola).play('emperor', 'tleilaxu-ghola', { revive: 'caid' }).answer('emperor');
    table.answer('emperor', { skill: firstSkill(table, 'emperor') });
    expect(table.waitingFor).toBe('skills.position');
    expect(table.answer('emperor', BEHIND).answer('emperor', plan('caid', 1)).waitingOn).toEqual(['guild']);
  });
});
