import { expect, test } from 'vitest';
import { outcome } from '../../../phases/duel.ts';
import { from, plan, type Table } from '../../../scenario.ts';
import { cancel } from '../../karama.ts';
import { CARTHAG, fight, joint, led, seal, standing } from './joint.ts';

const all = (game: Table) => standing(game, 'ecaz', 'guild', 'emperor');
const SANYA = 'sanya-ecaz';

test('ECA-EX2 ECA-29 ECA-32 two Guild forces, the share of 3 and Sanya beat 8, and each ally keeps 2', () => {
  const game = led('ecaz');
  expect(game.options('ecaz', 'dial')).toEqual([3, 4, 5, 6, 7]);
  fight(game, { ecaz: plan(SANYA, 5), emperor: plan('caid', 5) });
  expect(game.story()).toContain('Ecaz wins in Carthag, 9 to 8.');
  expect([all(game), game.waitingFor]).toEqual([[2, 2, 0], 'test.halt']);
});

test('ECA-28 BAT-24 Ecaz names the lead before the Voice, and only the lead plans, with its own pieces', () => {
  const game = joint({ foe: 'bene-gesserit', hands: { ecaz: ['shield'], guild: ['snooper'] } });
  expect([game.waitingFor, game.waitingOn, game.options('ecaz', 'lead')]).toEqual([
    'ecaz.lead',
    ['ecaz'],
    ['ecaz', 'guild'],
  ]);
  game.refused('ecaz', { pass: true });
  expect(game.answer('ecaz', { lead: 'guild' }).view().waiting?.title).toBe('The Voice against Spacing Guild');
  expect(game.pass().waitingOn.toSorted()).toEqual(['bene-gesserit', 'guild']);
  expect(game.options('guild', 'defense')).toEqual(['none', 'snooper']);
  expect(game.options('guild', 'leader')).not.toContain(SANYA);
});

test('ECA-28 everyone sees who stands beside the lead', () => {
  const { battle, notes } = led('guild').view();
  expect(battle?.defender).toMatchObject({ faction: 'guild', partner: 'ecaz' });
  expect(notes.find(({ topic }) => topic === 'joint-battle')?.facts).toEqual({
    faction: 'guild',
    other: 'ecaz',
    count: 3,
  });
});

test('ECA-28 an ally that the storm keeps from the enemy is no part of the battle', () => {
  const game = joint({
    storm: 5,
    forces: { ecaz: { 'south-mesa:4': 5 }, guild: { 'south-mesa:6': 4 }, emperor: { 'south-mesa:6': 8 } },
  });
  fight(game, { guild: plan('master-bewt', 0), emperor: plan('caid', 1) });
  expect([game.forces('ecaz', 'south-mesa'), game.forces('guild', 'south-mesa')]).toEqual([5, 0]);
});

test.each([
  ['ecaz', 'ilesa-ecaz', 'ecaz'],
  ['guild', 'master-bewt', 'emperor'],
] as const)("ECA-30 with %s leading, a tie follows the lead's place in storm order", (lead, leader, winner) => {
  const game = fight(led(lead), { [lead]: plan(leader, 4), emperor: plan('caid', 4) });
  expect(outcome(game)?.winner).toBe(winner);
});

test("ECA-31 the lead pays to support its ally's forces, none for the share, and takes the bounty", () => {
  const game = led('ecaz', { rules: 'advanced', hands: { ecaz: ['chaumas'] } });
  expect(game.options('ecaz', 'support', { dial: 3 })).toEqual([0]);
  fight(game, { ecaz: plan(SANYA, 5.5, { support: 2, weapon: 'chaumas' }), emperor: plan('caid', 0) });
  expect([game.spice('ecaz'), game.spice('guild'), all(game)]).toEqual([11, 10, [2, 1, 0]]);
});

test('ECA-31 Prescience on the dial is told the total with the share', () => {
  const game = led('guild', { foe: 'atreides' }).answer('atreides', { element: 'dial' });
  expect(game.options('guild', 'dial')).toEqual([3, 4, 5, 6, 7]);
  expect(game.answer('guild', { dial: 4 }).story('atreides').at(-1)).toBe('Spacing Guild will dial 4.');
  expect(game.story('ecaz').join()).not.toContain('will dial');
});

test('ECA-32 Ecaz picks the sectors that its share is lost from', () => {
  const game = led('guild', {
    forces: {
      ecaz: { 'south-mesa:4': 2, 'south-mesa:5': 2 },
      guild: { 'south-mesa:5': 1 },
      emperor: { 'south-mesa:5': 1 },
    },
  });
  fight(game, { guild: plan('master-bewt', 2), emperor: plan('caid', 0) });
  game.answer('ecaz', { forces: from('south-mesa:5', 2) });
  expect([game.forces('ecaz', 'south-mesa:4'), game.forces('guild', 'south-mesa')]).toEqual([2, 1]);
});

test('ECA-33 a defeat or an explosion kills the forces of both allies', () => {
  expect(all(fight(led('guild'), { guild: plan('master-bewt', 3), emperor: plan('caid', 7) }))).toEqual([0, 0, 1]);
  const game = led('ecaz', { hands: { emperor: ['lasgun', 'shield'] } });
  fight(game, { ecaz: plan(SANYA, 3), emperor: plan('caid', 0, { weapon: 'lasgun', defense: 'shield' }) });
  expect(all(game)).toEqual([0, 0, 0]);
});

test('ECA-33 ECA-31 only the lead calls a traitor: alone it costs the allies nothing, and mutually everything', () => {
  const revealed = () =>
    seal(led('ecaz', { traitors: { ecaz: ['caid'], emperor: [SANYA] } }), {
      ecaz: plan(SANYA, 6),
      emperor: plan('caid', 8),
    });
  expect(revealed().waitingOn).toEqual(['ecaz', 'emperor']);
  expect(all(revealed().answer('ecaz').pass())).toEqual([5, 4, 0]);
  expect(all(revealed().ready())).toEqual([0, 0, 0]);
});

test.each(['ecaz', 'guild'] as const)(
  'ECA-34 TLE-11 a Face Dancer for %s sends both allies home and replaces their sum',
  (lead) => {
    const leader = lead === 'ecaz' ? SANYA : 'master-bewt';
    const game = led(lead, { bystanders: ['tleilaxu'], traitors: { tleilaxu: [leader] } });
    fight(game, { [lead]: plan(leader, 4), emperor: plan('caid', 0) }).answer('tleilaxu');
    game.refused('tleilaxu', { forces: from('reserves', 6) });
    game.answer('tleilaxu', { forces: from('reserves', 5) });
    expect(standing(game, 'ecaz', 'guild', 'tleilaxu')).toEqual([0, 0, 5]);
    expect([game.forces('ecaz', 'reserves'), game.forces('guild', 'reserves')]).toEqual([17, 19]);
  },
);

test('TLE-10 the Tleilaxu may replace a winner beside the fighters of their ally, if it is Ecaz', () => {
  const game = joint({
    factions: ['guild', 'emperor', 'ecaz', 'tleilaxu'],
    allies: [['ecaz', 'tleilaxu']],
    forces: { ecaz: { 'red-chasm:7': 1 }, guild: { 'red-chasm:7': 4 }, emperor: { 'red-chasm:7': 1 } },
    traitors: { tleilaxu: ['master-bewt'] },
  }).answer('guild', { opponent: 'emperor' });
  fight(game, { guild: plan('master-bewt', 1), emperor: plan('caid', 0) }).answer('tleilaxu');
  expect(game.answer('tleilaxu', { forces: from('reserves', 3) }).forces('tleilaxu', 'red-chasm')).toBe(3);
});

const HAW = 'harass-and-withdraw';

test.each([
  ['ecaz', SANYA, 'none', 3 + 2],
  ['ecaz', SANYA, HAW, 3],
  ['guild', 'master-bewt', HAW, 2],
] as const)(
  'ECA-34 HAW-13 against Stone Burner, %s leading with %s and %s has %i undialed',
  (lead, leader, weapon, count) => {
    const game = led(lead, {
      bystanders: ['richese'],
      modules: ['ecaz-cards'],
      hands: { [lead]: [HAW], emperor: ['stone-burner'] },
    });
    seal(game, { [lead]: plan(leader, 4, { weapon }), emperor: plan('caid', 7, { weapon: 'stone-burner' }) });
    expect(game.answer('emperor', { effect: 'spare' }).pass().story().join()).toContain(
      `wins in Carthag, ${count} to 1.`,
    );
  },
);

const apart = (lead: 'ecaz' | 'guild') => {
  const game = joint({ hands: { emperor: ['karama'] }, windows: true }).passWindows();
  return cancel(game.answer('ecaz', { lead }), 'emperor', 'ecaz.occupy');
};

test.each([
  ['ecaz', SANYA, 5, [3, 4, 0]],
  ['guild', 'master-bewt', 4, [5, 2, 0]],
] as const)(
  'ECA-35 ECA-36 after a Karama %s dials only its own, and its partner survives a win',
  (lead, leader, most, left) => {
    const game = apart(lead);
    expect(game.field(lead, 'dial')).toMatchObject({ min: 0, max: most });
    expect(all(fight(game, { [lead]: plan(leader, 2), emperor: plan('caid', 0) }))).toEqual(left);
  },
);

test('ECA-36 after a Karama the partner dies in a defeat, with no second battle', () => {
  const game = fight(apart('ecaz'), { ecaz: plan(SANYA, 0), emperor: plan('caid', 2) }).passWindows();
  expect([all(game), game.waitingFor]).toEqual([[0, 0, 6], 'test.halt']);
});

test('REI-21 the lead pays for Reinforcements from its own reserves, and the share is unchanged', () => {
  const game = led('ecaz', { modules: ['ecaz-cards'], hands: { ecaz: ['reinforcements'] } });
  fight(game, { ecaz: plan(SANYA, 4, { weapon: 'reinforcements' }), emperor: plan('caid', 6) });
  expect([all(game), game.forces('ecaz', 'tanks'), game.forces('guild', 'tanks')]).toEqual([[2, 3, 0], 6, 1]);
});

const harassing = (lead: 'ecaz' | 'guild') => led(lead, { modules: ['ecaz-cards'], hands: { [lead]: [HAW] } });

test('HAW-EX4 HAW-12 a leading Ecaz returns 2 and loses 3, and the Guild loses 1 and keeps 3', () => {
  const game = fight(harassing('ecaz'), { ecaz: plan(SANYA, 4, { weapon: HAW }), emperor: plan('caid', 0) });
  expect([all(game), game.forces('ecaz', 'reserves'), game.forces('ecaz', 'tanks')]).toEqual([[0, 3, 0], 17, 3]);
});

test.each([
  [0, [2, 0, 0]],
  [8, [0, 0, 0]],
])(
  'HAW-11 HAW-12 a leading ally returns its own undialed forces, and Ecaz shares the result of a dial of %i',
  (dial, left) => {
    const game = fight(harassing('guild'), {
      guild: plan('master-bewt', 4, { weapon: HAW }),
      emperor: plan('caid', dial),
    });
    expect([all(game), game.forces('guild', 'reserves')]).toEqual([left, 19]);
  },
);

test('HAW-12 after a Karama against Occupy, a leading Ecaz returns its own undialed forces', () => {
  const game = joint({ modules: ['ecaz-cards'], hands: { ecaz: [HAW], emperor: ['karama'] }, windows: true });
  cancel(game.passWindows().answer('ecaz', { lead: 'ecaz' }), 'emperor', 'ecaz.occupy');
  seal(game, { ecaz: plan(SANYA, 1, { weapon: HAW }), emperor: plan('caid', 0) })
    .passWindows()
    .pass();
  expect([game.forces('ecaz', 'reserves'), game.forces('guild', CARTHAG)]).toEqual([19, 4]);
});
