import { expect, test } from 'vitest';
import { leaderState } from '../../../../../engine/core/leaders.ts';
import { from, type Position, plan, type Table } from '../../../scenario.ts';
import { E, FIELD, fight, G, placed } from './fight.ts';

const skills: Position['skills'] = { caid: 'suk-graduate' };

function won(position: 'front' | 'behind', dial: number, more: Partial<Position> = {}, own = {}, theirs = {}): Table {
  return fight(position, { skills, forces: { emperor: { [FIELD]: 6 }, guild: { [FIELD]: 1 } }, ...more })
    .answer(E, plan(position === 'front' ? 'burseg' : 'caid', dial, own))
    .answer(G, plan('guild-rep', 0, theirs))
    .pass();
}

function fates(game: Table): number[] {
  return [FIELD, 'reserves', 'tanks'].map((place) => game.forces(E, place));
}

test('SKL-46 one loss goes to reserves, if there is any', () => {
  expect([fates(won('front', 5)), fates(won('front', 0))]).toEqual([
    [1, 15, 4],
    [6, 14, 0],
  ]);
});

test('SKL-46 the holder chooses which', () => {
  const forces: Position['forces'] = { emperor: { [FIELD]: { ordinary: 1, sardaukar: 1 } }, guild: { [FIELD]: 1 } };
  const game = won('front', 1.5, { rules: 'advanced', forces }).answer(E, { returning: from(FIELD, { sardaukar: 1 }) });
  expect(game.troops(E, 'tanks')).toEqual({ ordinary: 1 });
});

test('SKL-47 SKL-EX6 of five losses one stays and two go to reserves', () => {
  const game = won('behind', 5);
  game.refused(E, { returning: from(FIELD, 3) });
  expect(fates(game.answer(E, { staying: from(FIELD, 1), returning: from(FIELD, 2) }))).toEqual([2, 16, 2]);
});

test('SKL-47 support is paid in full, and the passive effect is not added', () => {
  const game = won('behind', 4, { rules: 'advanced' }, { support: 4 }).answer(E);
  expect([game.spice(E), ...fates(game)]).toEqual([6, 3, 16, 1]);
});

test('SKL-9 a killed Suk Graduate saves nobody', () => {
  expect(fates(won('behind', 5, { hands: { guild: ['chaumas'] } }, {}, { weapon: 'chaumas' }))).toEqual([1, 14, 5]);
});

test('HAW-9 some of the forces that stayed are saved', () => {
  const weapon = 'harass-and-withdraw';
  expect(
    fates(won('behind', 4, { modules: ['ecaz-cards'], hands: { emperor: [weapon] } }, { weapon }).answer(E)),
  ).toEqual([1, 18, 1]);
});

test('REI-23 the cost of Reinforcements cannot be saved', () => {
  const weapon = 'reinforcements';
  expect(
    fates(won('behind', 1, { modules: ['ecaz-cards'], hands: { emperor: [weapon] } }, { weapon }).answer(E)),
  ).toEqual([6, 11, 3]);
});

test('SKL-48 SKL-7 the rescue comes before Ixian substitution', () => {
  const game = fight('front', {
    factions: ['ixians', G],
    skills: { 'cammar-pilru': 'suk-graduate' },
    forces: { ixians: { [FIELD]: { cyborg: 2, suboid: 1 } }, guild: { [FIELD]: 1 } },
  });
  game.answer('ixians', plan('kailea-vernius', 4)).answer(G, plan('guild-rep', 0)).pass();
  expect(game.field('ixians', 'cyborgs')).toMatchObject({ rows: [{ max: 1 }] });
  expect(game.answer('ixians').troops('ixians', 'tanks')).toEqual({ suboid: 1 });
});

function atreidesWin(more: Partial<Position>): Table {
  const game = fight('behind', { factions: ['atreides', G], skills: { 'thufir-hawat': 'suk-graduate' }, ...more });
  const spice = more.rules ? { support: 7 } : {};
  return game
    .answer('atreides', plan('thufir-hawat', 7, spice))
    .answer(G, plan('guild-rep', 0))
    .pass()
    .answer('atreides');
}

test('SKL-48 saved forces count toward the Kwisatz Haderach', () => {
  const game = atreidesWin({ rules: 'advanced' });
  expect([game.forces('atreides', 'tanks'), game.state.slices.kwisatzHaderach?.losses]).toEqual([4, 7]);
});

test("CAL-21 the force that stays earns Caladan's reinforcement", () => {
  expect(atreidesWin({ modules: ['homeworlds'] }).waitingFor).toBe('caladan.reinforce');
});

test('SKL-47 ECA-32 a leading Ecaz saves forces of its fixed share, and none of its ally', () => {
  const game = fight('behind', {
    factions: ['ecaz', G, E],
    allies: [['ecaz', E]],
    skills: { 'sanya-ecaz': 'suk-graduate' },
    forces: { ecaz: { [FIELD]: 8 }, emperor: { [FIELD]: 3 }, guild: { [FIELD]: 1 } },
  });
  placed(game.answer('ecaz', { lead: 'ecaz' }), 'behind');
  game.answer('ecaz', plan('sanya-ecaz', 6)).answer(G, plan('guild-rep', 0)).pass().answer('ecaz');
  expect([game.forces('ecaz', FIELD), game.forces('ecaz', 'tanks'), game.forces(E, 'tanks')]).toEqual([5, 1, 2]);
});

function captiveFights(dial: number, ownersDial: number): Table {
  const game = fight('front', {
    factions: [E, 'harkonnen'],
    rules: 'advanced',
    skills,
    arrange: (position) => Object.assign(leaderState(position, 'caid'), { holder: 'harkonnen' }),
  });
  return game.answer('harkonnen', plan('caid', dial)).answer(E, plan('burseg', ownersDial)).pass();
}

test('SKL-15 a captive saves Harkonnen forces, though it has gone home', () => {
  expect(captiveFights(2, 0).answer('harkonnen').forces('harkonnen', 'tanks')).toBe(1);
});

test('SKL-15 CAL-1 a captive saves nothing for the owner that it has just fought', () => {
  expect(captiveFights(0, 2).forces(E, 'tanks')).toBe(4);
});
