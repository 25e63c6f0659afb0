import { expect, test } from 'vitest';
import { joint } from '../../../factions/ecaz/occupy/joint.ts';
import { fight, seal } from '../../../phases/duel.ts';
import { from, type Position, plan } from '../../../scenario.ts';
import { invasion, totals, world } from './invasion.ts';

const CHASM = 'red-chasm:7';

function dancers(position: Partial<Position>) {
  return invasion({
    factions: ['emperor', 'guild', 'tleilaxu'],
    traitors: { tleilaxu: ['caid', 'wykk'] },
    ...position,
  });
}

test("TLE-15 HOM-22 there is no Face Dance on another faction's Homeworld", () => {
  const game = fight(dancers({}), plan('caid', 0), plan('guild-rep', 0));
  expect([game.waitingFor, game.isAlive('caid')]).toEqual(['test.halt', true]);
});

test('HOM-23 on Tleilax a visitor that beat another is Face Danced, and replaced only from Arrakis', () => {
  const game = dancers({ forces: { emperor: { tleilax: 3 }, guild: { tleilax: 1 }, tleilaxu: { [CHASM]: 4 } } });
  game.answer('emperor', { territory: 'tleilax', opponent: 'guild' });
  fight(game, plan('caid', 0), plan('guild-rep', 0)).answer('tleilaxu');
  expect(game.field('tleilaxu', 'forces')).toMatchObject({ max: 3, rows: [{ place: CHASM }] });
  game.answer('tleilaxu', { forces: from(CHASM, 3) });
  expect([world(game, 'tleilax').population, game.forces('emperor', 'kaitain')]).toEqual([19, 20]);
  expect(game.isAlive('caid')).toBe(false);
});

test.each([
  ['the Occupier', 'emperor', 'test.halt'],
  ["the Occupier's ally", 'fremen', 'test.halt'],
  ['anyone else', 'guild', 'tleilaxu.face-dance'],
] as const)('HOM-57 TLE-15 whether occupied Tleilax allows a Face Dance against %s', (_who, occupier, next) => {
  const game = dancers({
    factions: ['emperor', 'guild', 'tleilaxu', 'fremen'],
    allies: [['emperor', 'fremen']],
    forces: { emperor: { [CHASM]: 2 }, guild: { [CHASM]: 2 }, tleilaxu: { tanks: 20 } },
    occupiers: { tleilax: occupier },
  });
  fight(game, plan('caid', 0), plan('guild-rep', 0));
  expect(game.waitingFor).toBe(next);
});

test('HOM-17 ECA-24 Ecaz and its ally on one world fight its native one by one, and never each other', () => {
  const game = joint({ modules: ['homeworlds'], forces: { ecaz: { kaitain: 5 }, guild: { kaitain: 4 } } });
  expect([game.waitingFor, game.view().battle.aggressor.partner]).toEqual(['battle.plan', undefined]);
  fight(game, plan('sanya-ecaz', 2), plan('bashar', 0));
  expect([game.waitingFor, game.forces('ecaz', 'kaitain'), game.forces('guild', 'kaitain')]).toEqual([
    'test.halt',
    3,
    4,
  ]);
});

test.each([
  [7, null, 'ecaz'],
  [6, null, 'emperor'],
  [7, 'emperor', 'emperor'],
] as const)('HOM-68 HOM-29 with %i on Ecaz and %s as Occupier, %s names the lead', (population, occupier, namer) => {
  const game = joint({
    modules: ['homeworlds'],
    forces: {
      ecaz: { [CHASM]: 5, tanks: 15 - population },
      guild: { [CHASM]: 4 },
      emperor: { [CHASM]: 8, ...(occupier && { 'planet-ecaz': 1 }) },
    },
    occupiers: occupier ? { 'planet-ecaz': occupier } : {},
  });
  if (occupier) game.answer('ecaz', { territory: 'red-chasm' });
  expect([game.waitingFor, game.waitingOn]).toEqual(['ecaz.lead', [namer]]);
  game.answer(namer, { lead: 'guild' });
  expect(game.view().battle.defender).toMatchObject({ faction: 'guild', partner: 'ecaz' });
  expect(game.options('guild', 'dial')).toEqual([3, 4, 5, 6, 7]);
});

test('HAR-5 HOM-19 Harkonnen capture a leader after a win on a Homeworld', () => {
  const game = invasion({
    rules: 'advanced',
    factions: ['harkonnen', 'guild'],
    forces: { harkonnen: { junction: 2 } },
  });
  fight(game, plan('feyd-rautha', 0), plan('guild-rep', 0)).answer('harkonnen').answer('harkonnen', { fate: 'keep' });
  expect(game.state.leaders.filter(({ owner, holder }) => owner === 'guild' && holder === 'harkonnen')).toHaveLength(1);
});

test('IXI-5 HOM-19 the Ixians save cyborgs on Ix itself', () => {
  const game = invasion({ factions: ['ixians', 'guild'], forces: { guild: { ix: 2 } } });
  fight(game, plan('ctair-pilru', 2), plan('guild-rep', 0));
  game.answer('ixians', { set: '1 cyborg' }).answer('ixians');
  expect(game.troops('ixians', 'tanks')).toEqual({ suboid: 1 });
});

function sardaukarAfield(left: number, position: Partial<Position> = {}) {
  return invasion({
    rules: 'advanced',
    forces: { emperor: { [CHASM]: { sardaukar: 2 }, tanks: { sardaukar: 3 - left } }, guild: { [CHASM]: 2 } },
    spice: { emperor: 0 },
    ...position,
  });
}

test('HOM-41 Sardaukar anywhere need no spice while Salusa holds 2 of them', () => {
  expect(sardaukarAfield(1).options('emperor', 'dial')).toEqual([0, 1, 2]);
  const game = fight(sardaukarAfield(2), plan('caid', 4), plan('guild-rep', 0));
  expect(totals(game)).toEqual([7, 1]);
  expect(game.log.map(({ rule }) => rule)).toContain('HOM-41');
});

test('HOM-21 Salusa stays high for the losses of a battle that makes it low', () => {
  const game = invasion({
    rules: 'advanced',
    forces: { emperor: { tanks: { ordinary: 15, sardaukar: 1 } }, guild: { 'salusa-secundus': 1 } },
    hands: { emperor: ['reinforcements'] },
  });
  fight(game, plan('caid', 2, { defense: 'reinforcements' }), plan('guild-rep', 0));
  expect([totals(game), game.forces('emperor', 'tanks')]).toEqual([[10, 1], 20]);
});

test('HOM-43 HOM-29 occupied Salusa leaves Sardaukar ordinary strength, free of spice only while it is high', () => {
  const dials = (left: number) =>
    sardaukarAfield(left, {
      forces: {
        emperor: { [CHASM]: { sardaukar: 2 }, tanks: { sardaukar: 3 - left } },
        guild: { [CHASM]: 2, 'salusa-secundus': 1 },
      },
      occupiers: { 'salusa-secundus': 'guild' },
    })
      .answer('emperor', { territory: 'red-chasm' })
      .options('emperor', 'dial');
  expect(dials(1)).toEqual([0, 0.5, 1]);
  expect(dials(2)).toEqual([0, 1, 2]);
});

test('HOM-9 Karama on a Homeworld stops the Sardaukar, but neither the battle value nor high Salusa', () => {
  const game = invasion({
    rules: 'advanced',
    windows: true,
    forces: { guild: { 'salusa-secundus': 1 } },
    hands: { guild: ['karama'] },
  }).passWindows('emperor.sardaukar');
  expect(game.options('guild', 'play')).toEqual(['cancel:emperor.sardaukar']);
  game.react('guild').passWindows();
  expect(game.options('emperor', 'dial')).toEqual([0, 1, 2, 3, 4, 5]);
  seal(game, plan('caid', 5), plan('guild-rep', 0)).passWindows().pass();
  expect([totals(game), game.spice('emperor')]).toEqual([[11, 1], 10]);
});
