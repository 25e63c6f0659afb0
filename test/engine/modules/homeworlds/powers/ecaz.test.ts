import { expect, test } from 'vitest';
import { leaderState, reviveLeader } from '../../../../../engine/core/leaders.ts';
import { DUKE, giveDuke } from '../../../../../engine/factions/duke/disc.ts';
import { layAmbassadors } from '../../../factions/ecaz/ambassadors/embassy.ts';
import { seal } from '../../../phases/duel.ts';
import { playTo } from '../../../play-on.ts';
import { from, type Position, plan } from '../../../scenario.ts';
import { dukeHolder, uses, withWorlds } from './worlds.ts';

const E = 'ecaz';
const G = 'guild';
const A = 'atreides';
const M = 'moritani';
const ECAZ = 'planet-ecaz';

/** The Guild is alone on Ecaz. */
const occupied = (more: Partial<Position> = {}) =>
  withWorlds({
    factions: [G, A, E, M],
    phase: 'revival',
    ...more,
    forces: { ecaz: { tanks: 20 }, ...more.forces, guild: { [ECAZ]: 1, ...more.forces?.guild } },
  });

test('HOM-69 the Occupier takes the Duke from Ecaz, and keeps him through a battle and the turn', () => {
  const field = { 'red-chasm:7': 2 };
  const game = occupied({
    phase: 'battle',
    through: 'mentat',
    forces: { guild: field, moritani: field },
    arrange: (state) => giveDuke(state, E, { rule: 'DUK-2', endsWithTurn: false }),
  });
  playTo(seal(game, plan(DUKE, 0), plan('lupino-ord', 0)));
  expect([dukeHolder(game), uses(game, 'HOM-69')]).toEqual([G, 1]);
});

test('HOM-69 an allied Occupier chooses who has him, and he comes back when the alliance ends', () => {
  const game = occupied({
    allies: [[G, A]],
    phase: 'spice-blow',
    spiceDeck: ['shai-hulud'],
    lastBlows: ['red-chasm:7'],
  });
  expect(game.options(G, 'keeper')).toEqual([G, A]);
  expect(dukeHolder(game.answer(G, { keeper: A }))).toBe(A);
  expect(dukeHolder(game.play(G, 'nexus.leave'))).toBe(G);
});

test("HOM-69 neither Moritani's claim nor the Ecaz Ambassador takes him", () => {
  const cities = { 'arrakeen:10': 1, 'carthag:11': 1 };
  const game = occupied({
    factions: [A, G, E, M],
    phase: 'shipment',
    forces: { guild: cities, moritani: cities },
    arrange: (state) => layAmbassadors(state, { placed: { 'sietch-tabr': E } }),
  });
  game.answer(A, { to: 'sietch-tabr:14', forces: from('caladan', 1) });
  expect(game.refused(E, { option: 'duke' }).rule).toBe('HOM-69');
  expect(dukeHolder(playTo(game))).toBe(G);
});

test('HOM-69 DUK-9 his keeper revives him for 5 spice or with Ghola, and gets him if Ecaz revives him', () => {
  const tanks = () => occupied({ dead: [DUKE], hands: { guild: ['tleilaxu-ghola'] } });
  expect(tanks().offers(A)).not.toContain('revival.leader');
  const bought = tanks().play(G, 'revival.leader');
  expect([bought.isAlive(DUKE), dukeHolder(bought), bought.spice(G)]).toEqual([true, G, 5]);
  expect(dukeHolder(tanks().play(G, 'tleilaxu-ghola', { revive: DUKE }))).toBe(G);
  expect(dukeHolder(tanks().play(E, 'revival.leader'))).toBe(G);
});

test('HOM-69 a ghola stays with the Tleilaxu', () => {
  const game = occupied({
    factions: [G, E, 'tleilaxu'],
    rules: 'advanced',
    arrange: (state) => reviveLeader(state, DUKE, 'tleilaxu'),
  });
  expect(dukeHolder(game)).toBe('tleilaxu');
});

test('HOM-69 DUK-8 a captive Duke stays with Harkonnen, and goes to the Occupier once he is released', () => {
  const field = { 'red-chasm:7': 2 };
  const game = occupied({
    factions: ['harkonnen', A, G, E],
    rules: 'advanced',
    phase: 'battle',
    forces: { harkonnen: field, atreides: field },
    arrange(state) {
      giveDuke(state, E, { rule: 'DUK-2', endsWithTurn: false });
      leaderState(state, DUKE).holder = 'harkonnen';
    },
  });
  expect(dukeHolder(playTo(game, 'battle.plan'))).toBe('harkonnen');
  game.answer('harkonnen', plan(DUKE, 0)).answer(A, plan('duncan-idaho', 0));
  expect(dukeHolder(playTo(game))).toBe(G);
});

test('HOM-70 he is set aside once the battle that ends the occupation is over', () => {
  const game = playTo(occupied({ through: 'battle' }).answer(E, { forces: from('tanks', 3) }), 'battle.plan');
  expect(dukeHolder(game)).toBe(G);
  playTo(game.answer(G, plan(DUKE, 0)).answer(E, plan('sanya-ecaz', 2)));
  expect([dukeHolder(game), uses(game, 'HOM-70')]).toEqual([null, 1]);
});

const result = (forces: Position['forces']) =>
  withWorlds({ factions: [E, G, A, 'emperor'], rules: 'advanced', phase: 'mentat', allies: [[E, G]], forces }).state
    .result;
const SHARED = { 'carthag:11': 1 };

test("HOM-71 high Ecaz and its ally win with a shared stronghold and two factions' worlds", () => {
  const won = result({ ecaz: { ...SHARED, caladan: 1 }, guild: { ...SHARED, kaitain: 1 } });
  expect(won).toMatchObject({ winners: [E, G], rule: 'HOM-71' });
});

test("HOM-71 not while Ecaz is low, without a shared stronghold, or with the Emperor's two worlds", () => {
  expect([
    result({ ecaz: { ...SHARED, caladan: 1, tanks: 12 }, guild: { ...SHARED, kaitain: 1 } }),
    result({ ecaz: { ...SHARED, caladan: 1 }, guild: { 'arrakeen:10': 1, kaitain: 1 } }),
    result({ ecaz: { ...SHARED, 'salusa-secundus': 1 }, guild: { ...SHARED, kaitain: 1 } }),
  ]).toEqual([null, null, null]);
});
