import { expect, test } from 'vitest';
import { endAlliance } from '../../../../../engine/core/alliances.ts';
import { from, type Position, plan, scenario } from '../../../scenario.ts';
import { cancel } from '../../karama.ts';
import { CARTHAG, fight, joint, standing } from './joint.ts';

const BG = 'bene-gesserit';
const CHASM = 'red-chasm:7';
const table = (phase: Position['phase'], forces: Position['forces'], more: Partial<Position> = {}) =>
  scenario({
    factions: ['ecaz', 'harkonnen', 'emperor', 'atreides'],
    allies: [['ecaz', 'harkonnen']],
    phase,
    forces,
    ...more,
  });
const withSisters: Partial<Position> = { rules: 'advanced', factions: ['ecaz', BG, 'emperor'], allies: [['ecaz', BG]] };
const ship = (to: string, count: number) => ({ to, forces: from('reserves', count) });

test('ECA-24 the allies enter a stronghold beside an enemy, and stay; a third side is kept out', () => {
  const game = table('shipment', { harkonnen: { [CARTHAG]: 1, 'arrakeen:10': 2 }, emperor: { [CARTHAG]: 1 } });
  game.answer('ecaz', ship(CARTHAG, 2)).pass('ecaz').pass('harkonnen');
  game.answer('harkonnen', { from: 'arrakeen', to: CARTHAG, forces: from('arrakeen:10', 2) });
  game.answer('emperor', ship(CARTHAG, 1)).pass('emperor');
  expect(game.refused('atreides', ship(CARTHAG, 1)).rule).toBe('SHP-4');
  expect(standing(game, 'ecaz', 'harkonnen', 'emperor')).toEqual([2, 3, 2]);
});

test('ECA-24 allies who began the phase together lose nothing, and an enemy may join them', () => {
  const game = table('shipment', { ecaz: { [CARTHAG]: 1 }, harkonnen: { [CARTHAG]: 1 } });
  game.pass().pass().pass().pass().answer('emperor', ship(CARTHAG, 1));
  expect(standing(game, 'ecaz', 'harkonnen', 'emperor')).toEqual([1, 1, 1]);
});

test('ECA-24 Ecaz alone is one of two factions, like any other', () => {
  const game = table('shipment', { atreides: { [CARTHAG]: 1 }, emperor: { [CARTHAG]: 1 } });
  expect(game.refused('ecaz', ship(CARTHAG, 1)).rule).toBe('SHP-4');
});

test('ECA-25 allies in one city both have ornithopters and both collect 3 a force', () => {
  const forces = { ecaz: { [CARTHAG]: 1, [CHASM]: 1 }, harkonnen: { [CARTHAG]: 1, 'south-mesa:5': 1 } };
  const game = table('collection', forces, { boardSpice: { [CHASM]: 8, 'south-mesa:5': 8 } });
  expect([game.spice('ecaz'), game.spice('harkonnen')]).toEqual([13, 13]);
  const moving = table('shipment', forces).pass();
  expect(moving.options('ecaz', 'to', { from: 'carthag' })).toContain('sietch-tabr:14');
  expect(moving.pass().pass().options('harkonnen', 'to', { from: 'carthag' })).toContain('sietch-tabr:14');
});

test('ECA-26 allied Bene Gesserit flip when Ecaz intrudes, and send an advisor with its shipment', () => {
  const game = table('shipment', { [BG]: { [CARTHAG]: 2 } }, withSisters).answer('ecaz', ship(CARTHAG, 1));
  game.answer(BG).answer(BG, { to: CARTHAG });
  expect(game.troops(BG, 'carthag')).toEqual({ advisor: 3 });
});

test('ECA-26 advisors share neither spice nor a victory', () => {
  const places = [CARTHAG, 'arrakeen:10', 'sietch-tabr:14', CHASM];
  const forces = {
    ecaz: Object.fromEntries(places.map((place) => [place, 1])),
    [BG]: Object.fromEntries(places.map((place) => [place, { advisor: 1 }])),
  };
  const game = table('collection', forces, { ...withSisters, through: 'mentat', boardSpice: { [CHASM]: 8 } });
  expect([game.spice('ecaz'), game.spice(BG), game.waitingFor]).toEqual([17, 10, 'test.halt']);
});

test('ECA-27 when the alliance ends three factions stay in a stronghold, and fight as enemies', () => {
  const game = joint({ arrange: (board) => endAlliance(board, 'guild', 'ALL-1') });
  expect(game.options('ecaz', 'opponent')).toEqual(['emperor', 'guild']);
  fight(game.answer('ecaz', { opponent: 'guild' }), { ecaz: plan('sanya-ecaz', 1), guild: plan('master-bewt', 0) });
  expect(standing(game, 'ecaz', 'guild', 'emperor')).toEqual([4, 0, 8]);
});

test('ECA-27 three factions that no alliance brought together are still a fault', () => {
  expect(() => joint({ allies: [] })).toThrow('More than two factions');
});

const harvest = (spice: number) =>
  table('collection', { ecaz: { [CHASM]: 1 }, harkonnen: { [CHASM]: 3 } }, { boardSpice: { [CHASM]: spice } });
const purses = (game: ReturnType<typeof table>) => [game.spice('ecaz'), game.spice('harkonnen')];

test('ECA-EX3 the allies take all 7, and unagreed Ecaz gets 3 and the ally 4', () => {
  const game = harvest(7);
  expect([purses(game), game.state.spice]).toEqual([[10, 10], {}]);
  expect(purses(game.pass('ecaz'))).toEqual([13, 14]);
});

test('ECA-37 they take what both can carry, and another division needs both to agree', () => {
  const proposed = () => harvest(10).answer('ecaz', { amount: 7 });
  expect(purses(proposed().answer('harkonnen'))).toEqual([17, 11]);
  expect(purses(proposed().pass('harkonnen'))).toEqual([14, 14]);
  expect(proposed().state.spice).toEqual({ [CHASM]: 2 });
  harvest(10).refused('ecaz', { amount: 9 });
});

test('ECA-37 a pile that the earlier ally could take alone is still divided', () => {
  expect(purses(harvest(2).pass('ecaz'))).toEqual([11, 11]);
});

test('ECA-38 each ally gets the full income, and Karama stops only what Ecaz gets from shared strongholds', () => {
  const forces = {
    ecaz: { [CARTHAG]: 1, 'tueks-sietch:5': 1, 'arrakeen:10': 1 },
    harkonnen: { [CARTHAG]: 1, 'tueks-sietch:5': 1 },
  };
  expect(purses(table('collection', forces, { rules: 'advanced' }))).toEqual([15, 13]);
  const game = table('collection', forces, { rules: 'advanced', hands: { emperor: ['karama'] }, windows: true });
  expect(purses(cancel(game, 'emperor', 'ecaz.shared-income'))).toEqual([12, 13]);
});
