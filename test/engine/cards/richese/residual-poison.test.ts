import { expect, test } from 'vitest';
import { leaderState } from '../../../../engine/core/leaders.ts';
import { leadersOf } from '../../../../shared/leaders.ts';
import { type Position, scenario } from '../../scenario.ts';

const POISON = 'residual-poison';

const table = (more: Partial<Position> = {}) =>
  scenario({
    factions: ['emperor', 'harkonnen', 'richese'],
    phase: 'battle',
    windows: true,
    forces: { emperor: { 'red-chasm:7': 4 }, harkonnen: { 'red-chasm:7': 3 } },
    hands: { emperor: [POISON], richese: ['karama'] },
    ...more,
  }).passWindows('battle-named');

const HARKONNENS = leadersOf('harkonnen');

test("RCC-17 one of the opponent's leaders dies at random, in the open, and nobody is paid", () => {
  const victims = ['a', 'b', 'c', 'd', 'e', 'f'].map((seed) => {
    const game = table({ seed });
    expect(game.waitingOn).toEqual(['emperor']);
    game.react('emperor').passWindows();
    const dead = HARKONNENS.filter((leader) => !game.isAlive(leader));
    expect(dead).toHaveLength(1);
    expect(game.log.find(({ rule }) => rule === 'RCC-18')).toMatchObject({
      audience: null,
      facts: { leader: dead[0] },
    });
    expect(game.options('harkonnen', 'leader')).not.toContain(dead[0]);
    expect([game.spice('emperor'), game.state.treacheryDiscards]).toEqual([10, [POISON]]);
    return dead[0];
  });
  expect(new Set(victims).size).toBeGreaterThan(1);
});

test('RCC-17 it is not played in the battle of others', () => {
  expect(table({ hands: { richese: [POISON] } }).waitingFor).toBe('battle.plan');
});

test('RCC-17 BAT-24 a side that loses its last leader then says so', () => {
  const game = table({ dead: HARKONNENS.slice(1) }).react('emperor');
  expect(game.story().at(-1)).toBe('Harkonnen has no leader to play.');
});

test('RCC-18 a leader who has fought elsewhere is safe, and with none available the card is wasted', () => {
  const game = table({
    arrange(game) {
      for (const leader of HARKONNENS) leaderState(game, leader).foughtIn = 'carthag';
    },
  }).react('emperor');
  expect([HARKONNENS.filter((leader) => !game.isAlive(leader)), game.hand('emperor')]).toEqual([[], []]);
});

test('RCC-18 a captive can die of it, and all then see who it was', () => {
  const game = table({
    rules: 'advanced',
    arrange(game) {
      for (const leader of HARKONNENS) leaderState(game, leader).foughtIn = 'carthag';
      const veil = { knownTo: ['harkonnen', 'richese'], deaths: 0 };
      Object.assign(leaderState(game, 'ein-calimar'), { holder: 'harkonnen', veil });
    },
  }).react('emperor');
  const seen = game.view().factions.flatMap(({ leaders }) => leaders.filter(({ alive }) => !alive));
  expect(seen).toMatchObject([{ id: 'ein-calimar', deaths: 1 }]);
});

test('RCC-18 a ghola can die of it', () => {
  const game = table({
    rules: 'advanced',
    factions: ['emperor', 'tleilaxu', 'richese'],
    forces: { emperor: { 'red-chasm:7': 4 }, tleilaxu: { 'red-chasm:7': 3 } },
    dead: leadersOf('tleilaxu'),
    arrange: (game) => Object.assign(leaderState(game, 'ein-calimar'), { holder: 'tleilaxu', owner: 'tleilaxu' }),
  }).react('emperor');
  expect(game.isAlive('ein-calimar')).toBe(false);
});
