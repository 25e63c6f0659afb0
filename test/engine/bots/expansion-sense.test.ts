import { expect, test } from 'vitest';
import { readBattle } from '../../../engine/bots/strategy/battle/reading.ts';
import { strategist } from '../../../engine/bots/strategy/index.ts';
import { MEDIUM } from '../../../engine/bots/strategy/weights.ts';
import { seatAccess } from '../../../engine/index.ts';
import { Chance } from '../../../engine/kernel/chance.ts';
import { sprung } from '../factions/moritani/terror.ts';
import { fight } from '../modules/leader-skills/battle/fight.ts';
import { from, scenario } from '../scenario.ts';
import { actionOf, letPlay } from './levels.ts';

const readingOf = (table, seat) => readBattle(strategist(seatAccess(table.state, seat), Chance.from('test'), MEDIUM));

test('HOM-7 the Emperor shifts a guard to Salusa Secundus only with no move worth making', () => {
  const shifts = (place) => {
    const table = scenario({
      factions: ['emperor', 'atreides'],
      rules: 'advanced',
      modules: ['homeworlds'],
      phase: 'shipment',
      forces: { emperor: { [place]: { sardaukar: 5 } } },
    }).pass('emperor');
    return [...'abcdef'].filter((seed) => actionOf('hard', table, 'emperor', {}, seed).decision === 'emperor.shift');
  };
  expect([shifts('imperial-basin:10').length, shifts('habbanya-sietch:17').length]).toEqual([0, 6]);
});

test('MOR-8 a Sneak Attack is made on a small army, and not on a great one', () => {
  const sent = (guard) => {
    const table = sprung('sneak-attack', { forces: { emperor: guard } });
    const { decision, answer } = actionOf('medium', table, 'moritani');
    return table.play('moritani', decision, answer).forces('moritani', 'carthag');
  };
  expect([sent({}), sent({ 'carthag:11': 14 })]).toEqual([5, 0]);
});

test('RIC-28 Richese plans a battle with the forces that its token will bring', () => {
  const army = (value, tanks = 1) => {
    const table = scenario({
      factions: ['richese', 'guild'],
      phase: 'shipment',
      through: 'battle',
      forces: { richese: { tanks }, guild: { 'tueks-sietch:5': 3 } },
    });
    const forces = from('reserves', { 'no-field': 1 });
    table.answer('richese', { route: `no-field-${value}`, to: 'tueks-sietch:5', forces });
    while (table.waitingFor !== 'battle.plan') table.pass();
    return readingOf(table, 'richese').own.army.plain;
  };
  expect([army(0), army(5), army(5, 18)]).toEqual([0, 5, 2]);
});

test('SKL-18 SKL-33 SKL-35 a skilled leader is reckoned with the strength that its skill adds', () => {
  const added = (skill, weapon = null) =>
    readingOf(fight('behind', { skills: { bashar: skill } }), 'emperor').knacks[0]({
      leader: 'bashar',
      weapon,
      defense: null,
    });
  expect([added('master-of-assassins', 'chaumas'), added('master-of-assassins', 'stunner')]).toEqual([3, 0]);
  expect([added('mentat'), added('planetologist', 'hajr'), added('suk-graduate')]).toEqual([2, 2, 0]);
});

test('SKL-23 a Bureaucrat is reckoned with the strongholds that the foe stands in', () => {
  const table = scenario({
    factions: ['emperor', 'guild'],
    modules: ['leader-skills'],
    phase: 'battle',
    skills: { bashar: 'bureaucrat' },
    forces: { emperor: { 'carthag:11': 3 }, guild: { 'carthag:11': 3, 'arrakeen:10': 1 } },
  });
  letPlay('medium', table, 'emperor', 'battle.plan');
  expect(readingOf(table, 'emperor').knacks[0]({ leader: 'bashar', weapon: null, defense: null })).toBe(2);
});

test('RIC-21 Richese values its own token at the forces under it', () => {
  const reckoned = (value) => {
    const table = scenario({ factions: ['richese', 'guild'], phase: 'shipment' });
    const forces = from('reserves', { 'no-field': 1 });
    table.answer('richese', { route: `no-field-${value}`, to: 'tueks-sietch:5', forces });
    const { layout } = strategist(seatAccess(table.state, 'richese'), Chance.from('test'), MEDIUM).position;
    return layout.posts.map(({ army }) => army.plain);
  };
  expect([reckoned(0), reckoned(5)]).toEqual([[1], [5]]);
});
