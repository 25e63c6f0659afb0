import { expect, test } from 'vitest';
import { createBot } from '../../../engine/bots/index.ts';
import { seatAccess } from '../../../engine/index.ts';
import { playMatch } from '../../../engine/simulation.ts';
import { drawnOptions } from '../bot-games.ts';
import { type Position, scenario } from '../scenario.ts';
import { answerOf, letPlay, recallOf } from './levels.ts';

const SEEDS = ['a', 'b', 'c', 'd', 'e', 'f', 'g', 'h'];

function battle(more: Partial<Position> = {}) {
  return scenario({
    factions: ['emperor', 'guild'],
    rules: 'advanced',
    phase: 'battle',
    forces: { emperor: { 'carthag:11': 8 }, guild: { 'carthag:11': 8 } },
    hands: { emperor: ['shield', 'snooper'], guild: ['chaumas'] },
    ...more,
  });
}

test('it defends against the weapon that it remembers', () => {
  const defense = (card) =>
    answerOf('hard', battle({ hands: { emperor: ['shield', 'snooper'], guild: [card] } }), 'emperor', {
      holds: () => [card],
    }).defense;
  expect([defense('chaumas'), defense('stunner')]).toEqual(['snooper', 'shield']);
});

test('BAT-21 it dials less against a foe that it knows to have no spice', () => {
  const dials = (spice) =>
    SEEDS.reduce(
      (sum, seed) =>
        sum + Number(answerOf('hard', battle({ hands: {}, spice: { guild: spice } }), 'emperor', {}, seed).dial),
      0,
    );
  expect(dials(0)).toBeLessThan(dials(10));
});

test('it mixes its plans, as medium does not', () => {
  const plans = (level) =>
    new Set(SEEDS.map((seed) => JSON.stringify(answerOf(level, battle(), 'emperor', {}, seed)))).size;
  expect(plans('medium')).toBe(1);
  expect(plans('hard')).toBeGreaterThan(2);
});

/** Harkonnen has moved and holds three strongholds. The Emperor, last to move, could take an empty one instead. */
function harkonnenAboutToWin(more: Partial<Position> = {}) {
  return scenario({
    factions: ['harkonnen', 'emperor', 'guild'],
    phase: 'shipment',
    forces: { harkonnen: { 'arrakeen:10': 7, 'carthag:11': 7, 'tueks-sietch:5': 6 }, guild: { tanks: 20 } },
    spice: { emperor: 8 },
    ...more,
  }).pass('harkonnen');
}

const contests = (table, seat) =>
  ['arrakeen:10', 'carthag:11', 'tueks-sietch:5'].some((id) => table.forces(seat, id) > 0);

test("VIC-2 it blocks a rival's coming win, where medium takes the empty stronghold", () => {
  const blocks = (level) => contests(letPlay(level, harkonnenAboutToWin(), 'emperor'), 'emperor');
  expect([blocks('hard'), blocks('brutal'), blocks('medium')]).toEqual([true, true, false]);
});

test('BEN-3 it lets the faction that it foretold win on that turn', () => {
  const blocks = (turn) => {
    const table = harkonnenAboutToWin({
      factions: ['harkonnen', 'bene-gesserit', 'guild'],
      spice: { 'bene-gesserit': 8 },
      arrange: (game) => Object.assign(game.state.slices.prediction, { made: { faction: 'harkonnen', turn } }),
    });
    return contests(letPlay('hard', table, 'bene-gesserit'), 'bene-gesserit');
  };
  expect([blocks(2), blocks(3)]).toEqual([false, true]);
});

test('FRE-8 on the last turn the Fremen clear the sietches, and not the weaker city', () => {
  const table = scenario({
    factions: ['guild', 'fremen'],
    phase: 'shipment',
    turn: 10,
    storm: 3,
    forces: { guild: { 'sietch-tabr:14': 6, 'carthag:11': 1, tanks: 13 } },
  }).pass('guild', 'guild');
  expect(letPlay('hard', table, 'fremen').forces('fremen', 'sietch-tabr:14')).toBeGreaterThan(10);
});

test('VIC-2 it ships so that its move can take a third stronghold', () => {
  const table = scenario({
    factions: ['emperor', 'harkonnen', 'guild'],
    phase: 'shipment',
    forces: { emperor: { 'tueks-sietch:5': 4 }, harkonnen: { tanks: 20 }, guild: { tanks: 20 } },
  });
  const { factions } = letPlay('hard', table, 'emperor').view();
  expect(factions[0].strongholds).toHaveLength(3);
});

test('ECA-40 Ecaz joins its ally in a third stronghold', () => {
  const shared = { 'arrakeen:10': 4, 'carthag:11': 4 };
  const table = scenario({
    factions: ['guild', 'emperor', 'ecaz'],
    phase: 'shipment',
    through: 'mentat',
    allies: [['guild', 'ecaz']],
    forces: {
      guild: { ...shared, 'tueks-sietch:5': 4 },
      emperor: { 'sietch-tabr:14': 10, 'habbanya-sietch:17': 10 },
      ecaz: shared,
    },
  }).pass('guild', 'guild', 'emperor');
  const { factions } = letPlay('hard', table, 'ecaz').view();
  expect(Object.keys({ ...shared, 'tueks-sietch:5': 0 }).filter((id) => table.forces('ecaz', id) > 0)).toHaveLength(3);
  expect(factions[2].victory.held).toBe(3);
});

test('brutal searches a battle plan but not a bid, and repeats itself', () => {
  const ponders = (table, seat) => createBot('brutal', 'test').ponders(seatAccess(table.state, seat, recallOf(table)));
  expect(ponders(battle(), 'emperor')).toBe(true);
  expect(ponders(scenario({ factions: ['emperor', 'guild'], phase: 'bidding' }), 'emperor')).toBe(false);
  expect(answerOf('brutal', battle(), 'emperor')).toEqual(answerOf('brutal', battle(), 'emperor'));
});

test('medium and hard finish games of random factions and modules', { timeout: 60_000 }, () => {
  for (const seed of SEEDS) {
    const options = drawnOptions(`levels ${seed}`);
    const levels = options.seats.map((_, seat) => (seat % 2 === 0 ? 'hard' : 'medium'));
    expect(playMatch({ seed, options, levels }).failure).toBeNull();
  }
});
