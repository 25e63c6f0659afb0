import { expect, test } from 'vitest';
import { gameOf } from '../../../../../engine/games.ts';
import { Chance } from '../../../../../engine/kernel/chance.ts';
import { redeal } from '../../../../../engine/swap/redeal.ts';
import { type SwapCounts, swapTest } from '../../../../../engine/swap/swap-test.ts';
import { question } from '../../../cards/tables.ts';
import { fight, outcome, seal } from '../../../phases/duel.ts';
import { passUntil } from '../../../play-on.ts';
import { type Position, plan } from '../../../scenario.ts';
import { CARTHAG, CHASM, known, shipToken, TOKEN, turn, withNoField } from './tables.ts';

/** The token, with any forces given for Richese, meets four of the Emperor's. */
const battle = (value: number, richese: Record<string, number> = {}, position: Partial<Position> = {}) =>
  turn({
    phase: 'battle',
    forces: { richese, emperor: { [CHASM]: 4 } },
    arrange: withNoField(value, CHASM),
    ...position,
  });
const againstAtreides = (value: number, position: Partial<Position> = {}) =>
  battle(value, {}, { factions: ['richese', 'atreides'], forces: { atreides: { [CHASM]: 4 } }, ...position });
const ein = (dial: number, more = {}) => plan('ein-calimar', dial, more);

test('RIC-27 the token stays hidden until both plans are sealed, and is revealed with them', () => {
  const game = battle(5).answer('richese', ein(4));
  for (const viewer of [null, 'emperor'] as const)
    expect(known(game, viewer)).toEqual(known(battle(0).answer('richese', ein(0)), viewer));
  game.answer('emperor', plan('bashar', 1));
  expect([game.waitingFor, game.troops('richese', CHASM)]).toEqual(['battle.traitor', { ordinary: 5 }]);
  expect([game.pass().forces('richese', CHASM), game.forces('richese', 'tanks')]).toEqual([1, 4]);
});

test('RIC-27 RIC-23 the 0 causes a battle, and can win it', () => {
  const game = fight(battle(0), ein(0), plan('bashar', 1));
  expect([outcome(game)?.winner, game.forces('emperor', 'tanks'), game.forces('richese', 'reserves')]).toEqual([
    'richese',
    4,
    20,
  ]);
});

test("RIC-27 a token stays hidden through a battle elsewhere, and through others' battle beside it", () => {
  const elsewhere = battle(3, { [CHASM]: 2 }, { arrange: withNoField(3, CARTHAG) });
  expect(fight(elsewhere, ein(0), plan('bashar', 0)).troops('richese', CARTHAG)).toEqual(TOKEN);
  const beside = battle(
    3,
    {},
    { factions: ['emperor', 'harkonnen', 'richese'], forces: { emperor: { [CHASM]: 2 }, harkonnen: { [CHASM]: 2 } } },
  );
  beside.answer('emperor', { opponent: 'harkonnen' });
  expect(seal(beside, plan('bashar', 0), plan('umman-kudu', 0)).troops('richese', CHASM)).toEqual(TOKEN);
});

test('RIC-28 RIC-EX3 Richese dials its forces and those that the token will really bring', () => {
  const game = turn({
    through: 'battle',
    factions: ['richese', 'emperor'],
    forces: { richese: { [CARTHAG]: 2, tanks: 15 }, emperor: { [CARTHAG]: 1 } },
  });
  game.answer('richese', shipToken(5));
  passUntil(game, 'battle.plan');
  expect([game.spice('richese'), game.options('richese', 'dial')]).toEqual([9, [0, 1, 2, 3, 4, 5]]);
  fight(game, ein(5), plan('bashar', 0));
  expect(game.view().notes.find(({ topic }) => topic === 'no-field-used')?.facts.count).toBe(5);
});

test('RIC-29 Prescience cannot ask for a dial that a face-down token is part of', () => {
  expect(againstAtreides(3).options('atreides', 'element')).toEqual(['leader', 'weapon', 'defense']);
  expect(againstAtreides(3).refused('atreides', { element: 'dial' }).rule).toBe('RIC-29');
  const apart = againstAtreides(3, {
    forces: { atreides: { [CHASM]: 4 }, richese: { [CHASM]: 1 } },
    arrange: withNoField(3, CARTHAG),
  });
  expect(apart.options('atreides', 'element')).toContain('dial');
});

const spied = (value: number) =>
  againstAtreides(value, { rules: 'advanced', hands: { atreides: ['karama'] }, windows: true })
    .passWindows()
    .pass('atreides')
    .passWindows('plans')
    .react('atreides', { play: 'atreides.special' })
    .passWindows()
    .answer('richese', ein(value, { support: value }))
    .passWindows();

test('RIC-30 the special Karama shows the plan without its dial and spice', () => {
  expect(spied(5).story('atreides').at(-1)).toBe(
    'The plan of Richese: Ein Calimar, a hidden dial, no weapon, no defense.',
  );
  expect(known(spied(5), 'atreides')).toEqual(known(spied(3), 'atreides'));
});

test('RIC-30 the swap test deals the token again, and with it the dial of a plan that was seen', () => {
  const table = spied(5);
  const game = gameOf(table.state);
  const chance = Chance.from('no-field');
  const twins = Array.from({ length: 12 }, () => redeal(game, 'atreides', chance)?.state.slices);
  expect(new Set(twins.map((slices) => slices?.noField?.hidden))).toEqual(new Set([0, 3, 5]));
  for (const slices of twins)
    expect(slices?.battles?.current?.aggressor.plan?.dial).toBeLessThanOrEqual(slices?.noField?.hidden ?? 0);
  const counts: SwapCounts = {};
  const action = { seat: 'atreides', decision: table.decisionOf('atreides'), answer: plan('duncan-idaho', 0) } as const;
  for (let round = 0; round < 4; round++) swapTest(game, action, chance, counts);
  expect(counts['no-field']?.swapped).toBeGreaterThan(0);
});

test('RIC-30 Truthtrance may ask about the token', () => {
  const asked = (value: number) =>
    battle(value, {}, { hands: { emperor: ['truthtrance'] } })
      .play('emperor', 'truthtrance')
      .answer('emperor', question('richese', [{ subject: 'no-field', compare: 'at least', count: 3 }]))
      .story()
      .at(-1);
  expect([0, 3].map(asked)).toEqual(['Richese answers: no.', 'Richese answers: yes.']);
});

test("RIC-34 an explosion in others' battle reveals the token and kills its forces", () => {
  const game = battle(
    3,
    {},
    {
      factions: ['emperor', 'harkonnen', 'richese'],
      forces: { emperor: { [CHASM]: 2 }, harkonnen: { [CHASM]: 2 } },
      hands: { emperor: ['lasgun', 'shield'] },
    },
  ).answer('emperor', { opponent: 'harkonnen' });
  fight(game, plan('bashar', 0, { weapon: 'lasgun', defense: 'shield' }), plan('umman-kudu', 0));
  expect([game.troops('richese', 'tanks'), game.forces('richese', CHASM)]).toEqual([{ ordinary: 3 }, 0]);
});

const holding = (card: 'reinforcements' | 'harass-and-withdraw'): Partial<Position> => ({
  modules: ['ecaz-cards'],
  hands: { richese: [card] },
});

test('REI-23 the reserves that fill the token do not count toward the 3', () => {
  const played = ein(5, { weapon: 'reinforcements' });
  expect(battle(5, { tanks: 13 }, holding('reinforcements')).refused('richese', played).rule).toBe('REI-23');
  const game = fight(battle(5, { tanks: 12 }, holding('reinforcements')), played, plan('bashar', 0));
  expect([game.forces('richese', 'reserves'), game.forces('richese', 'tanks')]).toEqual([0, 20]);
});

test('HAW-15 the token is filled first, and its undialed forces return', () => {
  const game = battle(5, { [CHASM]: 1 }, holding('harass-and-withdraw'));
  fight(game, plan('talis-balt', 2, { weapon: 'harass-and-withdraw' }), plan('hasimir-fenring', 3));
  expect(['reserves', 'tanks', CHASM].map((place) => game.forces('richese', place))).toEqual([18, 2, 0]);
});
